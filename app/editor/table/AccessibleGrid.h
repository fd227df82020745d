#pragma once

namespace starwright {

class StarGrid;

/// Shows screen readers a star grid as a list whose one item is the current cell. They would walk all the cells of a
/// table, and there may be hundreds of millions.
void makeAccessible(StarGrid& grid);

} // namespace starwright
