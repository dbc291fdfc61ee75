#include "bot/moves/placements.hpp"

#include "bot/moves/reach.hpp"

namespace bot {
namespace {

struct Request {
    const Field& field;
    const rules::Piece& start;
    const Freedom& freedom;
    /// Without a list, the placements are only counted.
    std::vector<Placement>* list;
    /// Only placements within this many rows are listed.
    int rows = rules::wellRows;
};

/// Returns the facings in the order in which their placements are listed, which decides the bot's
/// ties.
std::span<const int> listedFacingsOf(rules::PieceKind kind) {
    static constexpr std::array plain{0, 1, 2, 3};
    static constexpr std::array oppositeFirst{2, 0, 3, 1};
    return shapesOf(kind) == 2 ? oppositeFirst : std::span(plain).first(shapesOf(kind));
}

template <int Words>
void list(const Plane<Words>& corners, int facing, rules::Spin spin, const Request& request) {
    const Geometry& geometry = (*request.freedom.geometries)[static_cast<int>(request.start.kind)];
    const rules::Piece& origin = geometry.origins[facing];
    corners.forEach(facing, request.rows - geometry.topRows[facing], [&](rules::Cell corner) {
        request.list->push_back({origin.moved(corner), spin});
    });
}

template <int Words>
int collectFrom(const Reach<Words, false>& reach, const Request& request) {
    const Plane<Words> rests = reach.rests();
    if (request.list == nullptr) {
        return rests.count();
    }
    for (const int facing : listedFacingsOf(request.start.kind)) {
        list(rests, facing, rules::Spin::None, request);
    }
    return 0;
}

template <int Words>
int collectFrom(const Reach<Words, true>& reach, const Request& request) {
    const auto rests = reach.restsBySpin();
    if (request.list == nullptr) {
        return rests.fullSpins.count() + rests.miniSpins.count() + rests.immobile.count() +
               rests.plain.count();
    }
    for (const int facing : listedFacingsOf(request.start.kind)) {
        list(rests.fullSpins, facing, rules::Spin::Full, request);
        list(rests.miniSpins, facing, rules::Spin::Mini, request);
        list(rests.immobile, facing, rules::Spin::Mini, request);
        list(rests.plain, facing, rules::Spin::None, request);
    }
    return 0;
}

template <int Words, bool Spins>
int collectWith(const Request& request, bool fromSky) {
    return collectFrom(Reach<Words, Spins>(request.field, request.start, request.freedom, fromSky),
                       request);
}

template <bool Spins>
int collectByHeight(const Request& request) {
    // Three rows above the stack, any piece rotates freely and no kick or spin makes a difference.
    // So a piece that starts above that row needs only planes that reach up to it.
    const int clearRow = request.field.height() + 3;
    if (clearRow > request.start.lowestRow() || clearRow > Plane<3>::rows) {
        return collectWith<7, Spins>(request, /*fromSky=*/false);
    }
    if (clearRow > Plane<2>::rows) {
        return collectWith<3, Spins>(request, /*fromSky=*/true);
    }
    return collectWith<2, Spins>(request, /*fromSky=*/true);
}

int collectPortably(const Request& request) {
    const rules::SpinRule rule = request.freedom.spins;
    const bool canSpin =
        rule == rules::SpinRule::AllMini ||
        (rule == rules::SpinRule::TCorners && request.start.kind == rules::PieceKind::T);
    return canSpin ? collectByHeight<true>(request) : collectByHeight<false>(request);
}

// MinGW does not align the stack for AVX, so Windows keeps to the portable code.
#if defined(__x86_64__) && !defined(_WIN32) && !defined(__SANITIZE_ADDRESS__)

// These two are the same code, all inlined and compiled for the instructions of newer processors.

[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] int collectWithAvx2(const Request& request) {
    return collectPortably(request);
}

/// The vectors are no wider here, but there are twice as many registers.
[[gnu::target("avx512vl,bmi,bmi2,popcnt"), gnu::flatten]] int
collectWithAvx512(const Request& request) {
    return collectPortably(request);
}

int collect(const Request& request) {
    if (__builtin_cpu_supports("avx512vl")) {
        return collectWithAvx512(request);
    }
    const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return hasAvx2 ? collectWithAvx2(request) : collectPortably(request);
}

#else

int collect(const Request& request) {
    return collectPortably(request);
}

#endif

} // namespace

void addPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom,
                   std::vector<Placement>& placements) {
    collect({field, start, freedom, &placements});
}

void addPlacementsBelow(int rows, const Field& field, rules::PieceKind kind, const Freedom& freedom,
                        std::vector<Placement>& placements) {
    const rules::Piece start{kind, rules::Facing::North, {0, rules::visibleRows}};
    collect({field, start, freedom, &placements, rows});
}

int countPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom) {
    return collect({field, start, freedom, nullptr});
}

} // namespace bot
