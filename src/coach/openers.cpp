#include "coach/openers.hpp"

#include "bot/search/situation.hpp"

#include <algorithm>

namespace coach {
namespace {

/// With a hold, a piece of the second bag can come before the last of the first.
constexpr int piecesForFirstBag = rules::pieceKindCount + 1;

/// Returns how many turns it took to fill the opener's outline, or 0 if they did not.
int turnsToBuild(const Opener& opener, bool mirrored, std::span<const Turn> turns) {
    std::vector<rules::Cell> missing;
    const auto height = static_cast<int>(opener.firstBag.size());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < rules::standardWidth; ++x) {
            const char letter = opener.firstBag[height - 1 - y][x];
            if (letter != '.' && opener.freePieces.find(letter) == std::string_view::npos) {
                missing.push_back({mirrored ? rules::standardWidth - 1 - x : x, y});
            }
        }
    }
    // Any stack fills a small outline in the end, so no piece may lie partly in it.
    for (int count = 1; count <= std::min<int>(piecesForFirstBag, static_cast<int>(turns.size()));
         ++count) {
        const rules::Locked& lock = turns[count - 1].lock;
        std::size_t filled = 0;
        for (const rules::Cell cell : lock.piece.cells()) {
            filled += std::erase(missing, cell);
        }
        if (filled % 4 != 0 || lock.cleared.count > 0) {
            return 0;
        }
        if (missing.empty()) {
            return count;
        }
    }
    return 0;
}

/// Returns how many turns it took to make the opener's clears, or 0 if they did not come.
int turnsToCarryThrough(const Opener& opener, std::span<const Turn> turns) {
    constexpr int mostPieces = 3 * rules::pieceKindCount + 2;
    auto wanted = opener.clears.begin();
    for (int count = 1; count <= std::min<int>(mostPieces, static_cast<int>(turns.size()));
         ++count) {
        const rules::Clear clear = turns[count - 1].lock.clear();
        if (clear.perfect) {
            return count;
        }
        if (clear.spin == rules::Spin::Full && clear.rows == wanted->rows && !wanted->perfect) {
            ++wanted;
        }
        if (wanted == opener.clears.end()) {
            return count;
        }
    }
    return 0;
}

/// A DT cannon has many first bags, so it is also known by what it does: its first clear is a
/// T-spin double that leaves a T-spin triple ready. Returns how many turns that took, or else 0.
int turnsToFireCannon(std::span<const Turn> turns) {
    bot::Field field;
    for (int count = 1; count <= std::ssize(turns); ++count) {
        const Turn& turn = turns[count - 1];
        if (turn.rowsRisen() > 0) {
            return 0;
        }
        if (field.lock(turn.lock.piece) == 0) {
            continue;
        }
        const auto spinsTriple = [&field](const bot::Placement& next) {
            return next.spin == rules::Spin::Full && bot::Field(field).lock(next.piece) == 3;
        };
        const bool fires =
            turn.lock.spin == rules::Spin::Full && turn.lock.cleared.count == 2 &&
            std::ranges::any_of(bot::Situation().placementsOn(field, rules::PieceKind::T),
                                spinsTriple);
        return fires && count <= 2 * rules::pieceKindCount + 2 ? count : 0;
    }
    return 0;
}

} // namespace

std::span<const Opener> openers() {
    constexpr rules::Clear spinSingle{1, rules::Spin::Full};
    constexpr rules::Clear spinDouble{2, rules::Spin::Full};
    constexpr rules::Clear spinTriple{3, rules::Spin::Full};
    // clang-format off
    static const std::vector<Opener> all{
        {"tki", "TKI", {"...JJJ....",
                        "L..ZZJS...",
                        "L...ZZSSOO",
                        "LL.IIIISOO"}, "J", {spinDouble}},
        {"dt-cannon", "DT cannon", {"....T.....",
                                    "...TTTI...",
                                    "....SSIZZ.",
                                    "OO.SSLIJZZ",
                                    "OO.LLLIJJJ"}, "T", {spinDouble, spinTriple}},
        {"pco", "PCO", {"LLL.....SS",
                        "LOO....SST",
                        "JOO...ZZTT",
                        "JJJ....ZZT"}, "", {{.perfect = true}}},
        {"mko", "MKO", {"S.....Z..I",
                        "SS...ZZ..I",
                        "JS...ZLOOI",
                        "JJJ.LLLOOI"}, "", {spinDouble}},
        {"hachispin", "Hachispin", {"......Z...",
                                    "I....ZZ...",
                                    "I.JJJZ....",
                                    "ILLLJOO.SS",
                                    "IL...OOSS."}, "", {spinSingle, spinTriple}},
    };
    // clang-format on
    return all;
}

std::optional<Opening> openingOf(std::span<const Turn> turns, std::span<const Opener> own) {
    for (const std::span<const Opener> list : {own, openers()}) {
        for (const Opener& opener : list) {
            const int built =
                std::max(turnsToBuild(opener, false, turns), turnsToBuild(opener, true, turns));
            if (built > 0) {
                const int carried =
                    opener.clears.empty() ? built : turnsToCarryThrough(opener, turns);
                return Opening{&opener, carried > 0, std::max(built, carried)};
            }
        }
    }
    const Opener& cannon = *std::ranges::find(openers(), "dt-cannon", &Opener::id);
    if (const int fired = turnsToFireCannon(turns); fired > 0) {
        const int carried = turnsToCarryThrough(cannon, turns);
        return Opening{&cannon, carried > 0, std::max(fired, carried)};
    }
    return std::nullopt;
}

} // namespace coach
