#include "learn/openers/own_openers.hpp"

#include "bot/search/situation.hpp"
#include "bot/solver/builder.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/openers/opener_drill.hpp"
#include "notation/notation.hpp"
#include "profile/file_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace learn {

namespace {

using engine::tr;

constexpr std::string_view fumenExtension = ".fumen";
constexpr std::size_t mostStages = 8;

bool canBeBuilt(const bot::Setup& setup) {
    return bot::Builder({setup}, {bot::freedomUnder(rules::modernRules)}).isPossible();
}

/// Gathers the stages of an opener, and follows the stack that they leave.
class StageList {
public:
    explicit StageList(coach::Opener& opener) : m_opener(opener) {}

    /// Returns false if the pieces cannot be put in their places.
    bool add(bot::Setup setup) {
        if (m_opener.stages.size() == mostStages) {
            throw std::invalid_argument(tr("An opener has up to {} bags and spins.", mostStages));
        }
        if (!canBeBuilt(setup)) {
            return false;
        }
        noteSpinIn(setup);
        m_stack = setup.picture();
        m_stack.removeFullRows();
        m_opener.stages.push_back(std::move(setup));
        return true;
    }

    void addPieces(std::span<const rules::Piece> pieces) {
        if (!add(bot::setupOf(m_stack, pieces))) {
            throw std::invalid_argument(tr("Keys cannot put every piece of it in its place."));
        }
    }

    /// A later page shows the stack so far, in any colour, and perhaps as a T-spin has left it.
    void addPage(rules::Well picture, std::size_t number) {
        if (!holdsStack(picture)) {
            addReadySpin();
        }
        bool hasNews = false;
        bool follows = holdsStack(picture);
        for (int cell = 0; cell < rules::wellRows * picture.width(); ++cell) {
            const rules::Cell at{cell % picture.width(), cell / picture.width()};
            if (!m_stack.isFree(at)) {
                picture.set(at, rules::Block::Garbage);
            } else if (!picture.isFree(at)) {
                hasNews = true;
                follows = follows && picture.at(at) != rules::Block::Garbage;
            }
        }
        if (!follows) {
            throw std::invalid_argument(
                number == 0
                    ? tr("An opener begins in an empty well, with each piece in its colour.")
                    : tr("Page {} does not follow from the one before.", number + 1));
        }
        if (hasNews &&
            std::ranges::none_of(bot::setupsIn(picture),
                                 [this](const bot::Setup& setup) { return add(setup); })) {
            throw std::invalid_argument(tr("Keys cannot put every piece of it in its place."));
        }
    }

    /// Adds the T-spin that clears most, if there is one.
    void addReadySpin() {
        const bot::Field field(m_stack);
        const auto rowsOf = [&field](const bot::Placement& each) {
            return each.spin == rules::Spin::Full ? bot::Field(field).lock(each.piece) : 0;
        };
        const bot::Line placements = bot::Situation().placementsOn(field, rules::PieceKind::T);
        const auto best = std::ranges::max_element(placements, {}, rowsOf);
        if (best != placements.end() && rowsOf(*best) > 0) {
            addPieces(std::array{best->piece});
        }
    }

    [[nodiscard]] bool leavesNothing() const { return m_stack.stackHeight() == 0; }

private:
    [[nodiscard]] bool holdsStack(const rules::Well& picture) const {
        const bot::Field stack(m_stack);
        const bot::Field shown(picture);
        for (int y = 0; y < stack.height(); ++y) {
            if ((stack.row(y) & ~shown.row(y)) != 0) {
                return false;
            }
        }
        return true;
    }

    /// A T that can spin in last, and clears rows by that, is meant to.
    void noteSpinIn(bot::Setup& setup) {
        const rules::Well picture = setup.picture();
        for (bot::Part& part : setup.parts) {
            int rows = 0;
            for (int y = part.cells.front().y; y <= part.cells.back().y; ++y) {
                const bool isOfPart = std::ranges::count(part.cells, y, &rules::Cell::y) > 0;
                rows += isOfPart && !picture.rows()[y].has(rules::Block::Empty, picture.width())
                            ? 1
                            : 0;
            }
            part.role = bot::Part::Role::Spin;
            if (part.kind == rules::PieceKind::T && rows > 0 && canBeBuilt(setup)) {
                m_opener.clears.push_back({rows, rules::Spin::Full});
                return;
            }
            part.role = bot::Part::Role::Needed;
        }
    }

    coach::Opener& m_opener;
    rules::Well m_stack{rules::standardWidth};
};

/// A new stage begins where a piece comes a second time.
void addStagesOfPieces(const notation::Fumen& fumen, StageList& stages) {
    if (fumen.pages.front().well.stackHeight() > 0) {
        throw std::invalid_argument(
            tr("An opener begins in an empty well, with each piece in its colour."));
    }
    std::vector<rules::Piece> bag;
    for (const rules::Piece& piece : fumen.lockedPieces()) {
        if (std::ranges::count(bag, piece.kind, &rules::Piece::kind) > 0) {
            stages.addPieces(std::exchange(bag, {}));
        }
        bag.push_back(piece);
    }
    stages.addPieces(bag);
}

/// The coach knows an opener by what stands before its first spin.
std::vector<std::string> outlineOf(bot::Setup first) {
    std::erase_if(first.parts,
                  [](const bot::Part& part) { return part.role == bot::Part::Role::Spin; });
    const rules::Well picture = first.picture();
    return notation::rowsOf(picture, picture.stackHeight());
}

} // namespace

coach::Opener openerOf(const notation::Fumen& fumen, const std::string& name) {
    if (!fumen.damage.empty()) {
        throw std::invalid_argument(tr("The pages end early: {}", fumen.damage));
    }
    coach::Opener opener{"own " + name, name, {}, "", {}};
    StageList stages(opener);
    if (!fumen.lockedPieces().empty()) {
        addStagesOfPieces(fumen, stages);
    } else {
        for (std::size_t number = 0; number < fumen.pages.size(); ++number) {
            stages.addPage(fumen.pages[number].well, number);
        }
    }
    if (opener.stages.empty()) {
        throw std::invalid_argument(
            tr("An opener begins in an empty well, with each piece in its colour."));
    }
    stages.addReadySpin();
    if (stages.leavesNothing()) {
        opener.clears.push_back({.perfect = true});
    }
    opener.firstBag = outlineOf(opener.stages.front());
    if (!hasDrill(opener)) {
        throw std::invalid_argument(
            tr("No bag builds it without another piece. Put each later bag on a page of its own."));
    }
    return opener;
}

std::string openerNameIn(const notation::Fumen& fumen) {
    return engine::firstCharacters(fumen.pages.front().comment, longestOpenerName);
}

std::string addOpener(notation::Fumen fumen, std::string_view name, profile::Profile& profile) {
    const std::string_view typed = engine::trimmed(name);
    const coach::Opener opener =
        openerOf(fumen, typed.empty() ? tr("My opener") : engine::printable(typed));
    std::erase_if(fumen.pages,
                  [](const notation::FumenPage& page) { return page.piece && !page.locks; });
    for (notation::FumenPage& page : fumen.pages) {
        page = {.well = page.well, .piece = page.piece, .comment = opener.name};
    }
    const std::string stem = profile::forFileName(engine::lowerCased(opener.name));
    const auto fileOf = [folder = profile.home().openerFolder(), stem](int number) {
        const std::string file =
            fmt::format("{}-{}{}", stem.empty() ? "opener" : stem, number, fumenExtension);
        return profile::KeptFile{folder / engine::pathOf(file), 1};
    };
    profile.store().add(fileOf, [code = notation::fumenOfPages(fumen.pages)](int /*number*/) {
        return code + '\n';
    });
    return opener.name + ": " + textOf(shareOf(opener));
}

std::vector<coach::Opener> ownOpenersIn(const profile::Home& home,
                                        const std::function<void(const std::string&)>& tell) {
    std::vector<coach::Opener> openers;
    for (const engine::Path& file : engine::filesIn(home.openerFolder(), fumenExtension)) {
        try {
            const notation::Fumen fumen = readFumen(file);
            const std::string name = openerNameIn(fumen);
            openers.push_back(openerOf(
                fumen,
                name.empty() ? engine::printable(file.stem().string(), longestOpenerName) : name));
            openers.back().file = file;
        } catch (const engine::FileError& error) {
            tell(error.what());
        } catch (const std::invalid_argument& refusal) {
            tell(engine::FileError(file, refusal.what()).what());
        }
    }
    std::ranges::sort(openers, engine::isNaturallyBefore, &coach::Opener::name);
    return openers;
}

notation::Fumen readFumen(const engine::Path& file) try {
    return notation::fumenIn(engine::readFile(file, 1));
} catch (const std::invalid_argument& wrong) {
    throw engine::FileError(file, wrong.what());
}

} // namespace learn
