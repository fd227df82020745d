#pragma once

#include "render/Sky.h"

namespace starwright {

/// The single stars of a sky. Each has light by its apparent magnitude, relative to the others: so the sky is as rich
/// where stars are hundreds of light years apart as it is on Earth.
class SkyStars {
public:
    /// Stars that are well beyond `dustDistanceLy` lie behind the dust. Throws if it is cancelled.
    SkyStars(const Galaxy& galaxy, const StarField& field, const SkyView& view, double dustDistanceLy,
             Progress& progress);

    /// The light at `samples`, on the face with these axes, as in `LightPicture::stars`.
    std::vector<Light> paint(const glm::dmat3& faceAxes, const FaceSamples& samples) const;

private:
    struct SeenCell {
        const CloudCell* cell;
        const StarSet* outdated; ///< The stars of it to leave out.
        Vec3 offset;             ///< Of its middle from the eye.
        double radiusLy;
        double nearestLy;
        double mostFlux; ///< None of its stars looks brighter.
    };

    /// A far galaxy.
    struct Speck {
        Vec3 direction;
        Light light;
    };

    void addBackground();
    void addCells(const StarCloud& cloud, const StarSet* outdated);
    /// Calls `visit(star, offset from the eye, squared distance)`.
    template <class Visit>
    void forEachStar(const SeenCell& seen, Visit visit) const;
    /// The fluxes of the brightest few stars, with the faintest of them first.
    std::vector<double> brightestFluxes(std::size_t count) const;
    float energyOf(double flux) const;

    const Galaxy& m_galaxy;
    SkyView m_view;
    double m_dustDistanceLy;
    StarCloud m_changed;
    float m_brightness;
    std::vector<SeenCell> m_cells;
    std::vector<Speck> m_background;
    double m_perFlux = 1;
    float m_gain = 1;
};

} // namespace starwright
