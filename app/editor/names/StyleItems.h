#pragma once

#include "model/Chart.h"

class QComboBox;

namespace starwright {

/// Adds each naming style to `box`, with two sample names beside it. An item's data is the style's name.
void addStyleItems(QComboBox& box, const Chart& chart);

} // namespace starwright
