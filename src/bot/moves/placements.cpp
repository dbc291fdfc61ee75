#include "bot/moves/placements.hpp"

#include "bot/moves/reach.hpp"

namespace bot {
namespace {

/// Adds placements to the list or, if there is no list, only counts them.
struct Collector {
    template <int Bands>
    void operator()(const rules::Piece& origin, const Plane<Bands>& corners,
                    rules::Spin spin) const {
        if (list == nullptr) {
            count += corners.count();
        } else {
            corners.forEach([&](rules::Cell corner) {
                list->push_back({origin.moved(corner), spin});
            });
        }
    }

    int& count;
    std::vector<Placement>* list;
};

int collect(const Field& field, const rules::Piece& start, const Freedom& freedom,
            std::vector<Placement>* list) {
    int count = 0;
    // Three rows above the stack, any piece rotates freely and no kick or spin makes a difference.
    // So a piece that starts above that row needs only planes that reach up to it.
    const int clearRow = field.height() + 3;
    if (clearRow > start.lowestRow() || clearRow > Plane<2>::rows) {
        Reach<4>(field, start, freedom, /*fromSky=*/false).visitRests(Collector{count, list});
    } else if (clearRow > Plane<1>::rows) {
        Reach<2>(field, start, freedom, /*fromSky=*/true).visitRests(Collector{count, list});
    } else {
        Reach<1>(field, start, freedom, /*fromSky=*/true).visitRests(Collector{count, list});
    }
    return count;
}

} // namespace

void addPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom,
                   std::vector<Placement>& placements) {
    collect(field, start, freedom, &placements);
}

int countPlacements(const Field& field, const rules::Piece& start, const Freedom& freedom) {
    return collect(field, start, freedom, nullptr);
}

} // namespace bot
