#include "bot/moves/geometry.hpp"

#include "rules/spec/rule_table.hpp"

#include <map>

namespace bot {
namespace {

constexpr rules::Cell zero;

void addKicks(Geometry& geometry, const rules::Piece& origin, const rules::RotationSystem& system) {
    for (const int quarters : {rules::clockwise, rules::halfTurn, rules::anticlockwise}) {
        const rules::Piece rotated = origin.rotated(quarters);
        const rules::Kicks kicks = system.kicks(origin.kind, origin.facing, quarters);
        int test = 0;
        for (const rules::Cell offset : kicks.offsets()) {
            const rules::Cell step = cornerOf(rotated.moved(offset));
            Kick& kick = geometry.kicks[quarters][test];
            kick.there.set(static_cast<int>(rotated.facing), step);
            kick.back.set(static_cast<int>(rotated.facing), zero - step);
            ++test;
        }
        geometry.kickCounts[quarters] = std::max(geometry.kickCounts[quarters], test);
    }
}

Geometry geometryOf(rules::PieceKind kind, const rules::RotationSystem& system) {
    Geometry geometry;
    for (int facing = 0; facing < rules::facingCount; ++facing) {
        const rules::Piece piece{kind, static_cast<rules::Facing>(facing), {}};
        const rules::Piece origin = piece.moved(zero - cornerOf(piece));
        geometry.origins[facing] = origin;
        geometry.topRows[facing] = origin.cells().back().y;
        for (int index = 0; index < 4; ++index) {
            const auto boxCorner = static_cast<int>(piece.rotated(index).facing);
            geometry.cells[index].set(facing, zero - origin.cells()[index]);
            geometry.boxCorners[index].set(facing,
                                           zero - origin.box - rules::cornersOfT[boxCorner]);
        }
        const int lastColumn = std::ranges::max(origin.cells(), {}, &rules::Cell::x).x;
        for (int width = 0; width <= rules::standardWidth; ++width) {
            const unsigned columns = (1U << width) - 1;
            geometry.betweenWalls[width].lanes[facing] = (columns >> lastColumn) * firstColumn;
        }
        addKicks(geometry, origin, system);
    }
    return geometry;
}

std::map<const rules::RotationSystem*, Geometries> geometriesOfAllSystems() {
    std::map<const rules::RotationSystem*, Geometries> all;
    for (const rules::RotationSystem* const system : rules::rotationSystems()) {
        for (const rules::PieceKind kind : rules::allPieceKinds) {
            all[system][static_cast<int>(kind)] = geometryOf(kind, *system);
        }
    }
    return all;
}

} // namespace

const Geometries& geometriesOf(const rules::RotationSystem& system) {
    static const auto all = geometriesOfAllSystems();
    return all.at(&system);
}

} // namespace bot
