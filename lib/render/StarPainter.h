#pragma once

#include "render/LightPicture.h"
#include "view/stars/DetailPlan.h"
#include "view/stars/Exposure.h"

namespace starwright {

/// Adds the light of single stars to a buffer: a faint one to the four pixels round it, a bright one as a soft disc.
class StarPainter {
public:
    StarPainter(const MapScene& scene, const Canvas& canvas, Exposure exposure, std::size_t budget);

    std::size_t starCount() const;
    bool hasEveryStar() const;
    /// Adds to the rows from `top` up to `bottom`. Different rows may be painted at the same time.
    void paintRows(LightBuffer& buffer, int top, int bottom, Progress& progress) const;

private:
    struct Job {
        CellPlan plan;
        const StarSet* rows;
        bool isSpotlight;
        QRectF reach; ///< The pixels of the tile that its stars can light.
    };
    class Band;

    float shareBehindDust(const CellPlan& plan) const;
    void paintCell(const Job& job, const Band& band) const;

    const MapScene& m_scene;
    const Canvas& m_canvas;
    float m_energyPerFlux;
    float m_leastEnergy = 0;    ///< So that in a small galaxy even the faintest star shows.
    float m_leastLitEnergy = 0; ///< More than that, when a star matches the filter or its colour means something.
    std::vector<Job> m_jobs;
};

} // namespace starwright
