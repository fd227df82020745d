#pragma once

namespace starwright {

/// How many star names the user likes on a map. It holds for every map of the program.
enum class LabelDensity { Sparse, Normal, Dense };

void setLabelDensity(LabelDensity density);
/// How many times the normal number of names a map may have.
double labelDensityFactor();

} // namespace starwright
