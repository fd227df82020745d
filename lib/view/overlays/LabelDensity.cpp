#include "view/overlays/LabelDensity.h"

#include <atomic>

namespace starwright {
namespace {

std::atomic<double>& chosenFactor()
{
    static std::atomic factor = 1.0;
    return factor;
}

} // namespace

void setLabelDensity(LabelDensity density)
{
    chosenFactor() = density == LabelDensity::Sparse ? 0.4 : density == LabelDensity::Dense ? 2.5 : 1;
}

double labelDensityFactor()
{
    return chosenFactor();
}

} // namespace starwright
