#pragma once

#include "navigation/Router.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace starwright {

/// The oracle for routes: Dijkstra's algorithm over every pair of stars, with every leg and level of fuel apart.
class PlainRouter {
public:
    struct State {
        std::size_t leg;
        Row star;
        int fuelUsed;

        auto operator<=>(const State&) const = default;
    };

    PlainRouter(const Galaxy& galaxy, RouteRequest request)
        : m_galaxy(galaxy)
        , m_request(std::move(request))
    {
        m_request.avoided -= StarSet::of(m_request.stops);
    }

    double rangeFor(Row from, Row to) const
    {
        const auto root = [&](Row row) { return std::sqrt(m_galaxy.table().number(Field::Mass, row)); };
        const double stretch = m_request.drive.kind == Drive::Kind::Gravity ? (root(from) + root(to)) / 2 : 1;
        return distanceLy(from, to) / stretch;
    }

    /// The shortest length of one jump between two stars; none if it cannot be made.
    std::optional<double> hopLy(Row from, Row to) const
    {
        if (from == to || m_request.avoided.contains(to))
            return std::nullopt;
        const Drive& drive = m_request.drive;
        const Lane lane = m_galaxy.lanes().between(m_galaxy.id(from), m_galaxy.id(to));
        const Lane::Kind kind = lane.leadsFrom(m_galaxy.id(from)) ? lane.kind : Lane::Kind::None;
        if (kind == Lane::Kind::Wormhole && drive.usesWormholes)
            return 0;
        if (drive.kind == Drive::Kind::Lanes ? kind == Lane::Kind::Ordinary : rangeFor(from, to) <= drive.rangeLy)
            return distanceLy(from, to);
        return std::nullopt;
    }

    /// The state after a jump to `to`; none if the tank is empty.
    std::optional<State> after(State state, Row to) const
    {
        if (m_request.refuelEvery > 0 && state.fuelUsed++ == m_request.refuelEvery)
            return std::nullopt;
        return withStopsPassed({state.leg, to, m_request.refuelStars.contains(to) ? 0 : state.fuelUsed});
    }
    State start() const { return withStopsPassed({0, m_request.stops.front(), 0}); }
    bool isEnd(const State& state) const { return state.leg + 1 == m_request.stops.size(); }

    /// The least cost of each state that can be reached: jumps (or none, if they do not count), then light years.
    std::map<State, std::pair<int, double>> costs() const
    {
        const int perJump = m_request.objective == Journey::Objective::Jumps ? 1 : 0;
        std::map<State, std::pair<int, double>> known;
        std::set<std::pair<std::pair<int, double>, State>> queue{{{0, 0}, start()}};
        while (!queue.empty()) {
            const auto [cost, state] = queue.extract(queue.begin()).value();
            if (!known.emplace(state, cost).second || isEnd(state))
                continue;
            for (const Row to : m_galaxy.stars().rows()) {
                const std::optional<double> lengthLy = hopLy(state.star, to);
                const std::optional<State> next = lengthLy ? after(state, to) : std::nullopt;
                if (next && !known.contains(*next))
                    queue.insert({{cost.first + perJump, cost.second + *lengthLy}, *next});
            }
        }
        return known;
    }

    /// The cost of the best route; none if there is no route.
    std::optional<std::pair<int, double>> best() const
    {
        std::optional<std::pair<int, double>> least;
        for (const auto& [state, cost] : costs()) {
            if (isEnd(state))
                least = std::min(cost, least.value_or(cost));
        }
        return least;
    }

private:
    double distanceLy(Row from, Row to) const { return glm::distance(m_galaxy.position(from), m_galaxy.position(to)); }

    State withStopsPassed(State state) const
    {
        while (!isEnd(state) && state.star == m_request.stops[state.leg + 1])
            ++state.leg;
        return state;
    }

    const Galaxy& m_galaxy;
    RouteRequest m_request;
};

} // namespace starwright
