#include "query/Volume.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace starwright {
namespace {

/// An index is made coarse enough to stay under this many entries, even if every segment reaches every part of it.
constexpr double maxIndexEntries = 2e6;

struct Segment {
    Vec2 from;
    Vec2 to;

    double squaredDistance(const Vec2& point) const
    {
        const Vec2 run = to - from;
        const double squaredLength = glm::dot(run, run);
        const double share = squaredLength > 0 ? std::clamp(glm::dot(point - from, run) / squaredLength, 0.0, 1.0) : 0;
        const Vec2 offset = point - from - share * run;
        return glm::dot(offset, offset);
    }
};

/// A stretch of one axis, cut into equal steps.
class Steps {
public:
    Steps(double from, double to, double count)
        : m_from(from)
        , m_count(std::max(int(count), 1))
        , m_length(std::max((to - from) / m_count, 1e-100))
    {
    }

    int count() const { return m_count; }
    double length() const { return m_length; }
    double middle(int step) const { return m_from + (step + 0.5) * m_length; }
    /// The nearest step.
    int at(double value) const { return int(std::clamp((value - m_from) / m_length, 0.0, m_count - 1.0)); }

private:
    double m_from;
    int m_count;
    double m_length;
};

/// Keeps, for each cell of a grid, the segments that come near it.
class Stroke final : public Volume {
public:
    Stroke(std::span<const Vec2> path, double radiusLy)
        : m_radiusLy(radiusLy)
        , m_bounds(PlaneBox::round(path, radiusLy))
        , m_columns(m_bounds.min.x, m_bounds.max.x, cellsPerSide(double(path.size())))
        , m_rows(m_bounds.min.y, m_bounds.max.y, m_columns.count())
        , m_cells(std::size_t(m_columns.count()) * m_rows.count())
    {
        for (std::size_t index = path.size() > 1 ? 1 : 0; index < path.size(); ++index)
            add({path[index == 0 ? 0 : index - 1], path[index]});
    }

    PlaneBox bounds() const override { return m_bounds; }

    bool contains(const Vec3& point) const override
    {
        if (!m_bounds.contains(point))
            return false;
        const Cell& cell = m_cells[m_rows.at(point.y) * m_columns.count() + m_columns.at(point.x)];
        return cell.isCovered || std::ranges::any_of(cell.segments, [&](const Segment& segment) {
                   return segment.squaredDistance(point) <= m_radiusLy * m_radiusLy;
               });
    }

private:
    struct Cell {
        std::vector<Segment> segments;
        bool isCovered = false; ///< All of it is near one segment.
    };

    static double cellsPerSide(double points) { return std::sqrt(std::min(16 * points, maxIndexEntries / points)); }

    void add(const Segment& segment)
    {
        // A little over half of a cell's diagonal, so that rounding cannot matter.
        const double slackLy = 0.51 * std::hypot(m_columns.length(), m_rows.length());
        const Vec2 low = glm::min(segment.from, segment.to) - m_radiusLy;
        const Vec2 high = glm::max(segment.from, segment.to) + m_radiusLy;
        for (int row = m_rows.at(low.y); row <= m_rows.at(high.y); ++row) {
            for (int column = m_columns.at(low.x); column <= m_columns.at(high.x); ++column) {
                Cell& cell = m_cells[row * m_columns.count() + column];
                if (cell.isCovered)
                    continue;
                const double distanceLy =
                    std::sqrt(segment.squaredDistance({m_columns.middle(column), m_rows.middle(row)}));
                if (distanceLy + slackLy < m_radiusLy)
                    cell = {.segments = {}, .isCovered = true};
                else if (distanceLy - slackLy <= m_radiusLy)
                    cell.segments.push_back(segment);
            }
        }
    }

    double m_radiusLy;
    PlaneBox m_bounds;
    Steps m_columns;
    Steps m_rows;
    std::vector<Cell> m_cells;
};

/// Counts the edges that cross the line to the right of a point. It keeps, for each band of y, the edges that reach it.
class Outline final : public Volume {
public:
    explicit Outline(std::span<const Vec2> corners)
        : m_bounds(PlaneBox::round(corners))
        , m_bands(m_bounds.min.y, m_bounds.max.y, bandCount(double(corners.size())))
        , m_edges(m_bands.count())
    {
        for (std::size_t index = 0; index < corners.size(); ++index) {
            Segment edge{corners[index], corners[(index + 1) % corners.size()]};
            if (edge.from.y > edge.to.y)
                std::swap(edge.from, edge.to);
            for (int band = m_bands.at(edge.from.y); edge.from.y < edge.to.y && band <= m_bands.at(edge.to.y); ++band)
                m_edges[band].push_back(edge);
        }
    }

    PlaneBox bounds() const override { return m_bounds; }

    bool contains(const Vec3& point) const override
    {
        if (!m_bounds.contains(point))
            return false;
        int crossings = 0;
        for (const auto& [from, to] : m_edges[m_bands.at(point.y)]) {
            crossings += int(from.y <= point.y) & int(point.y < to.y)
                         & int((point.x - from.x) * (to.y - from.y) < (to.x - from.x) * (point.y - from.y));
        }
        return crossings % 2 == 1;
    }

private:
    static double bandCount(double corners) { return std::min(4 * corners, maxIndexEntries / corners); }

    PlaneBox m_bounds;
    Steps m_bands;
    std::vector<std::vector<Segment>> m_edges; ///< Each runs upward.
};

/// Projects points as a camera does, and tests them against an outline on its screen.
class Sight final : public Volume {
public:
    Sight(const Vec3& target, const Vec3& direction, double eyeDistanceLy, std::span<const Vec3> corners)
        : m_target(target)
        , m_forward(glm::normalize(direction))
        , m_right(glm::normalize(glm::cross(m_forward, std::abs(m_forward.z) < 0.5 ? Vec3(0, 0, 1) : Vec3(0, 1, 0))))
        , m_up(glm::cross(m_right, m_forward))
        , m_depthPerLy(eyeDistanceLy > 0 ? 1 / eyeDistanceLy : 0)
        , m_outline(flattened(corners))
    {
    }

    PlaneBox bounds() const override { return {}; }

    bool contains(const Vec3& point) const override
    {
        const double depth = 1 + m_depthPerLy * glm::dot(point - m_target, m_forward);
        return depth > 0 && m_outline.contains(Vec3(across(point) / depth, 0));
    }

private:
    Vec2 across(const Vec3& point) const
    {
        return {glm::dot(point - m_target, m_right), glm::dot(point - m_target, m_up)};
    }

    std::vector<Vec2> flattened(std::span<const Vec3> corners) const
    {
        std::vector<Vec2> flat(corners.size());
        std::ranges::transform(corners, flat.begin(), std::bind_front(&Sight::across, this));
        return flat;
    }

    Vec3 m_target;
    Vec3 m_forward;
    Vec3 m_right;
    Vec3 m_up;
    double m_depthPerLy;
    Outline m_outline;
};

} // namespace

PlaneBox PlaneBox::round(std::span<const Vec2> points, double marginLy)
{
    Box box;
    for (const Vec2& point : points)
        box.include(Vec3(point, 0));
    return {Vec2(box.min) - marginLy, Vec2(box.max) + marginLy};
}

std::shared_ptr<const Volume> strokeVolume(std::span<const Vec2> path, double radiusLy)
{
    return std::make_shared<const Stroke>(path, radiusLy);
}

std::shared_ptr<const Volume> outlineVolume(std::span<const Vec2> corners)
{
    return std::make_shared<const Outline>(corners);
}

std::shared_ptr<const Volume> sightVolume(const Vec3& target, const Vec3& direction, double eyeDistanceLy,
                                          std::span<const Vec3> corners)
{
    return std::make_shared<const Sight>(target, direction, eyeDistanceLy, corners);
}

} // namespace starwright
