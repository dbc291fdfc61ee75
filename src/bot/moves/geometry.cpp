#include "bot/moves/geometry.hpp"

#include "rules/spec/rule_table.hpp"

#include <map>

namespace bot {
namespace {

Geometry geometryOf(const rules::Piece& piece, const rules::RotationSystem& system) {
    constexpr rules::Cell zero;
    Geometry geometry{piece.moved(zero - cornerOf(piece)), {}, {}, {}, {}};
    const rules::Piece& origin = geometry.origin;
    for (int index = 0; index < 4; ++index) {
        const auto boxCorner = static_cast<int>(piece.rotated(index).facing);
        geometry.cells[index] = zero - origin.cells()[index];
        geometry.boxCorners[index] = zero - origin.box - rules::cornersOfT[boxCorner];
    }
    for (const int quarters : {rules::clockwise, rules::halfTurn, rules::anticlockwise}) {
        const rules::Kicks kicks = system.kicks(piece.kind, piece.facing, quarters);
        int& count = geometry.kickCounts[quarters];
        for (const rules::Cell offset : kicks.offsets()) {
            const rules::Cell step = cornerOf(origin.rotated(quarters).moved(offset));
            geometry.kicks[quarters][count] = {step, zero - step};
            ++count;
        }
    }
    return geometry;
}

std::map<const rules::RotationSystem*, Geometries> geometriesOfAllSystems() {
    std::map<const rules::RotationSystem*, Geometries> all;
    for (const rules::RotationSystem* const system : rules::rotationSystems()) {
        for (const rules::PieceKind kind : rules::allPieceKinds) {
            for (int facing = 0; facing < rules::facingCount; ++facing) {
                all[system][static_cast<int>(kind)][facing] =
                    geometryOf({kind, static_cast<rules::Facing>(facing), {}}, *system);
            }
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
