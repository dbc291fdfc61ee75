#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/opponents.hpp"
#include "session/figures.hpp"
#include "session/new_game.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/poster.hpp"
#include "view/scene/scenes.hpp"

#include <algorithm>
#include <memory>

namespace screens {
namespace {

class VersusScreen final : public PageScreen {
public:
    explicit VersusScreen(Services& services)
        : PageScreen(services, tr("Versus"), routes::menu()), m_ladder(services.profile.home()) {}

    std::optional<Route> update(Millis /*now*/) override {
        m_ladder.readMore();
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_ladder.isDone() ? engine::forever : 1;
    }
    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {&view::sceneOf(*rules::modes::versus)}};
    }

private:
    void build() override {
        Rect rest = body();
        m_settings = view::cutBottom(rest, 320, view::cardGap);
        const std::vector<Rect> cards = view::gridIn(rest, 4, isTall() ? 1 : 4);
        addPoster({tr("The ladder"), routes::ladder}, cards[0], [this] {
            return view::Poster{opponentAt(m_ladder.ladder().suggestion()).face, tr("The ladder"),
                                tr("Eight bots, each quicker than the last."), m_ladder.nextStep()};
        });
        addPoster({tr("Play"), [this] { return beginMatch(services(), std::nullopt); }}, cards[1],
                  [] {
                      return view::Poster{"JJ.......LL JOO.....SSL JOOT...SSZL IIIII.ZZZZZ",
                                          tr("Two players here"),
                                          tr("On one keyboard or with gamepads.")};
                  });
        addPoster({tr("Over the network"), routes::network}, cards[2], [] {
            return view::Poster{"OO.......TT OO.i.i.i.TT ##.......## ###.....###",
                                tr("Over the network"),
                                tr("A room for up to eight friends, with no account.")};
        });
        addPoster({tr("Against several bots"),
                   [this] { return meetBots(services(), m_ladder.ladder().suggestion()); }},
                  cards[3], [] {
                      return view::Poster{"S.S.Z.Z.I.I SSS.ZZZ.III #.#.###.#.# ###.##..###",
                                          tr("Several bots"),
                                          tr("Up to seven at once, alone or in teams.")};
                  });
        Rect list =
            view::inset(m_settings, std::max((m_settings.width - 860) / 2, view::cardPadding), 16);
        for (const Setting setting :
             {Setting::VersusRules, Setting::VersusRounds, Setting::BotSpeed, Setting::OwnHandicap,
              Setting::OtherHandicap}) {
            addSetting(setting, nextRow(list));
        }
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_settings);
        const bool isCustom = session::versusModeOf(services().profile.settings())->isCustom;
        const std::string game =
            isCustom && focusedSetting() == nullptr
                ? tr("Matches here are played by the rules of {}.",
                     session::titleOf(services().launcher.choice().customGame(),
                                      replay::Kind::Game))
                : "";
        drawCaption(canvas, m_settings, game + settingDescription());
    }

    LadderReader m_ladder;
    Rect m_settings;
};

} // namespace

Route routes::versus() {
    return {"versus", [](Services& services) {
                services.launcher.leave();
                return std::make_unique<VersusScreen>(services);
            }};
}

} // namespace screens
