#include "engine/math/easing.hpp"
#include "learn/menus.hpp"
#include "profile/history/history.hpp"
#include "screens/menus/posters.hpp"
#include "screens/menus/saved_game_card.hpp"
#include "screens/shell/form_screen.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/opponents.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/poster.hpp"
#include "view/scene/scenes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace screens {
namespace {

/// A card for each part of the game, with the player's own next step on it.
class HomeScreen final : public FormScreen {
public:
    explicit HomeScreen(Services& services)
        : FormScreen(services, std::nullopt), m_ladder(services.profile.home()) {
        if (const std::vector saved = services.current.saved(); !saved.empty()) {
            m_saved.emplace(saved.front());
        }
        const bool isNew =
            !services.learner.progress().wasOfferedFirstCourse && !services.profile.hasScores();
        services.memory.isOfferingFirstCourse = (services.memory.isOfferingFirstCourse || isNew) &&
                                                services.learner.progress().lessonsDone.empty();
    }

    void begin(const std::optional<Cursor>& cursor) override {
        FormScreen::begin(cursor);
        m_hasChosen = cursor.has_value();
    }

    std::optional<Route> handle(const Event& event) override {
        m_touchedAt = event.time;
        m_hasChosen = m_hasChosen || event.as<engine::KeyDown>() != nullptr;
        if (event.isPressMeaning(Key::D) || event.isPress(Key::PadY)) {
            return routes::demo();
        }
        return FormScreen::handle(event);
    }

    std::optional<Route> update(Millis now) override {
        // The first picture does not wait for any replay.
        if (m_isReading && now != m_openedAt) {
            m_isReading =
                (m_saved && m_saved->readMore()) || findLastPlayed() || m_ladder.readMore();
            noteOffer();
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_isReading ? 1 : engine::forever; }

    /// The scene comes to rest when it is left alone, since a menu may stay open all day.
    [[nodiscard]] Ambience ambience() const override {
        const auto idle = static_cast<float>(engine::elapsed(m_touchedAt, services().input.now));
        return {.mood = {
                    .scene = view::allScenes().data(),
                    .foreground = isTall() ? view::Foreground::Panels : view::Foreground::LowPanels,
                    .life = services().input.hasFocus ? engine::progress(idle, 5000, 3000) : 0}};
    }

private:
    static constexpr std::string_view lastPlayedId = "last-played";

    void noteOffer() {
        if (services().memory.isOfferingFirstCourse &&
            !services().learner.progress().wasOfferedFirstCourse) {
            services().learner.change(
                [](learn::Progress& progress) { progress.wasOfferedFirstCourse = true; });
        }
    }

    /// Looks through the history for a slice, and returns whether there is more to look at.
    bool findLastPlayed() {
        if (!m_history) {
            m_history.emplace(services().profile.home());
        }
        const bool hasMore = !m_lastPlayed && m_history->readMore();
        const auto last =
            std::ranges::find_if(m_history->games(), [](const profile::PastGame& game) {
                return game.result.kind == replay::Kind::Game &&
                       game.header.spec.mode != rules::modes::firstGame;
            });
        if (m_lastPlayed || last == m_history->games().end()) {
            return hasMore;
        }
        m_lastPlayed = *last;
        const rules::Mode* const mode = last->header.spec.mode;
        if (services().launcher.gamesBegun() == 0 && !mode->flags.contested) {
            services().memory.mode = mode;
        }
        rebuild();
        if (!m_hasChosen && mode != rules::modes::classic) {
            form().focusOn(lastPlayedId);
        }
        return false;
    }

    void addLastPlayed(const Rect& place, const profile::PastGame& game) {
        const auto again = [this, mode = game.header.spec.mode] {
            if (mode->flags.contested) {
                return routes::versus();
            }
            services().memory.mode = mode;
            return mode->isCustom ? routes::custom() : beginNewGame(services());
        };
        const std::string words = fmt::format(
            "{} · {}", session::titleOf(game.header.spec, game.result.kind), game.headline());
        addBanner({tr("Play again"), again}, place, tr("Last played"), words).setId(lastPlayedId);
    }

    engine::Widget& addBanner(Action action, const Rect& place, const std::string& label,
                              const std::string& words) {
        const auto paint = [this, label, words](Canvas& canvas, const Rect& card, bool focused) {
            drawCard(canvas, art(), card, focused);
            Rect rest = view::inset(card, view::cardPadding, 12);
            view::drawLabel(canvas, label, view::cutTop(rest, 20),
                            art().label().in(theme().accent));
            view::drawLine(canvas, words, rest, art().strong(19));
        };
        return addTile(std::move(action), place, paint);
    }

    void addOffer(const Rect& place) {
        const auto begin = [] {
            return routes::exercise(learn::courseFrom(learn::builtInLessons().front()),
                                    routes::learning());
        };
        addBanner({tr("First steps"), begin}, place, tr("New to falling blocks?"),
                  tr("Learn to play in five minutes"))
            .setId("offer");
    }

    void build() override {
        Rect rest = content();
        view::cutTop(rest, isTall() ? 30 : 20);
        m_logo = view::cutTop(rest, 66, isTall() ? 30 : 40);
        Rect banner = view::cutTop(rest, 72, view::cardGap);
        const Rect links = view::cutBottom(rest, 44, view::cardGap);
        addParts(view::cutBottom(rest, std::min(rest.height, isTall() ? 700.0F : 310.0F)));
        addLinks(links);
        if (m_saved) {
            const auto paint = [this](Canvas& canvas, const Rect& card, bool focused) {
                m_saved->draw(canvas, art(), card, focused);
            };
            addTile({tr("Continue"), [this] { return carryOn(services(), m_saved->saved()); }},
                    view::cutLeft(banner, isTall() ? banner.width : 560), paint)
                .setId("continue");
        } else if (services().memory.isOfferingFirstCourse) {
            addOffer(view::cutLeft(banner, isTall() ? banner.width : 560));
        } else if (m_lastPlayed) {
            addLastPlayed(view::cutLeft(banner, isTall() ? banner.width : 560), *m_lastPlayed);
        }
    }

    void addParts(const Rect& area) {
        const std::vector<Rect> cards = view::gridIn(area, 4, isTall() ? 1 : 4);
        const auto classic = [this] {
            services().memory.mode = rules::modes::classic;
            return routes::setup();
        };
        addPoster({tr("Play"), classic}, cards[0],
                  [this] { return posterOf(services(), rules::modes::classic); });
        addPoster({tr("Solo"), routes::modes}, cards[1], [this] { return soloPoster(); });
        addPoster({tr("Versus"), routes::versus}, cards[2], [this] { return versusPoster(); });
        addPoster({tr("Learn"), routes::learning}, cards[3], [this] {
            return view::Poster{"...JJ..... ...ZZJS... LtttZZSSOO LLtIIIISOO",
                                tr("Learn"),
                                tr("Lessons, puzzles and openers."),
                                learn::whatIsDue(services().learner),
                                "",
                                &view::sceneOf(*rules::modes::zen)};
        });
    }

    void addLinks(Rect row) {

        const Actions links{{tr("Records"), [] { return routes::records(routes::menu()); }},
                            {tr("Options"), [] { return routes::options(routes::menu()); }},
                            {tr("Help"), routes::help},
                            staying(tr("Quit"), [this] { services().window.close(); })};
        const std::vector<Rect> places = view::gridIn(
            view::cutRight(row, isTall() ? row.width : 560), links.size(), links.size(), 10);
        for (std::size_t index = 0; index < links.size(); ++index) {
            addButton(links[index], places[index]);
        }
    }

    /// The best on the card is that of the mode last played, or else of the first that has one.
    [[nodiscard]] view::Poster soloPoster() const {
        view::Poster poster{"OO........ OOLLL..SS. JJL.ZSSTTT JIIIIZZ.T.",
                            tr("Solo"),
                            tr("Sprint, Marathon, Ultra and more."),
                            tr("Try a Sprint"),
                            "",
                            &view::sceneOf(*rules::modes::sprint)};
        std::vector<const rules::Mode*> modes = rules::mainSoloModes();
        modes.insert(modes.begin(), services().memory.mode);
        for (const rules::Mode* const mode : modes) {
            const std::vector<profile::Score> best =
                services().profile.bestScores(rankingFor(services(), mode));
            if (mode != rules::modes::classic && !best.empty()) {
                poster.standing = fmt::format(
                    "{} {}", mode->isCustom ? titleOf(best.front().ranking) : tr(mode->title),
                    resultOf(best.front()));
                break;
            }
        }
        return poster;
    }

    [[nodiscard]] view::Poster versusPoster() const {
        return {"Z...Z.III Z...Z.I.. Z...Z.III .Z.Z....I ..Z...III",
                tr("Versus"),
                tr("Eight bots, or a friend near or far."),
                m_ladder.nextStep(),
                "",
                &view::sceneOf(*rules::modes::versus)};
    }

    void drawBehindForm(Canvas& canvas) const override {
        Rect rest = m_logo;
        drawBlockPicture(canvas, art(), view::cutLeft(rest, rest.height, 18), "IJT SOZ LTI");
        engine::TextStyle style = art().strong(60);
        style.spacing = -0.025F;
        view::drawLine(canvas, "Ninewell", rest, style);
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints hints = FormScreen::formHints();
        const bool isOnPad = services().input.isOnPad();
        hints.push_back(
            {{isOnPad ? capOf(services(), Key::PadY) : shortcutCapOf(Key::D)}, tr("Demo")});
        hints.push_back({{shortcutCapOf(Key::F11)}, tr("Full screen")});
        return hints;
    }

    Millis m_openedAt = services().input.now;
    Millis m_touchedAt = m_openedAt;
    /// The cursor goes to the last game only if the player has not put it anywhere.
    bool m_hasChosen = false;
    bool m_isReading = true;
    std::optional<profile::History> m_history;
    std::optional<profile::PastGame> m_lastPlayed;
    std::optional<SavedGameCard> m_saved;
    LadderReader m_ladder;
    Rect m_logo;
};

} // namespace

Route routes::menu() {
    return {"menu", [](Services& services) -> std::unique_ptr<Screen> {
                // A room is left only by its lobby or its match, which ask first where it matters.
                if (services.launcher.room() != nullptr && services.launcher.room()->hasLobby()) {
                    return routes::roomLobby().make(services);
                }
                services.launcher.leave();
                return std::make_unique<HomeScreen>(services);
            }};
}

} // namespace screens
