#include "bot/levels.hpp"
#include "engine/sys/text.hpp"
#include "rules/spec/custom_game.hpp"
#include "screens/rooms/chat.hpp"
#include "screens/rooms/room_cards.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/memory.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "session/new_game.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {

namespace {

using room::Order;
using session::RoomClient;

/// The lobby: who is here, and by what rules they play.
class RoomScreen final : public PageScreen {
public:
    RoomScreen(Services& services, session::RoomVisit& visit)
        : PageScreen(services, visit.isOffline() ? tr("Against several bots") : tr("Room"),
                     visit.isOffline() ? routes::versus() : routes::network()),
          m_visit(visit), m_lobby(client().lobby()) {}

    /// The cursor always starts on Ready, which is what comes next after a match too.
    void begin(const std::optional<Cursor>& /*cursor*/) override {
        PageScreen::begin(std::nullopt);
    }

    std::optional<Route> handle(const Event& event) override {
        const bool hasGuests = m_visit.hosting() != nullptr &&
                               std::ranges::count(m_lobby.members, 0, &room::Member::botLevel) > 1;
        if (hasGuests && !hasOverlay() && menuEventOf(event).isPress(Key::Escape)) {
            const Action stay = closing(tr("Stay"));
            openOverlay({.title = tr("Close the room?"),
                         .text = tr("If you leave, the room closes for everyone."),
                         .actions = {stay, {tr("Leave"), routes::network}},
                         .back = stay});
            return std::nullopt;
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis /*now*/) override {

        if (client().stage() == RoomClient::Stage::Gone) {
            return leaveRoom(services());
        }
        const std::optional<net::PortMapping::Status> router =
            m_visit.hosting() == nullptr ? std::nullopt : m_visit.hosting()->routerStatus();
        if (client().lobby() != m_lobby || router != m_router) {
            announceChanges();
            m_lobby = client().lobby();
            m_router = router;
            rebuild();
        }
        if (!client().takeUnreadChat().empty()) {
            services().log("chat " + lineOf(client().chat().back()));
            services().sounds.play(view::Effect::MenuAccept);
        }
        askForNameOnce();
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {&view::sceneOf(*rules::modes::versus)}};
    }

private:
    [[nodiscard]] RoomClient& client() const { return m_visit.client(); }

    /// A room on a server may have other rules than its owner's settings, so the widgets show the
    /// room's. A change goes to both, so that the next room begins with it.
    [[nodiscard]] engine::BoundValue roundsOfRoom() const {
        return {[this] { return m_lobby.rules.roundsToWin; },
                [this](int rounds) {
                    services().profile.set(Setting::VersusRounds, rounds);
                    client().ask(room::Rules{m_lobby.rules.spec, rounds});
                }};
    }

    [[nodiscard]] engine::BoundValue rulesOfRoom() const {
        const auto choiceOfRoom = [this] {
            // Whatever is none of the other choices is the last one, Custom.
            const auto& modes = session::versusModes;
            const auto* const found =
                std::find(modes.begin(), modes.end() - 1, m_lobby.rules.spec.mode);
            return static_cast<int>(found - modes.begin());
        };
        return {choiceOfRoom, [this](int choice) {
                    services().profile.set(Setting::VersusRules, choice);
                    const rules::GameSpec spec = services().launcher.choice().rulesForRoom().spec;
                    client().ask(room::Rules{spec, m_lobby.rules.roundsToWin});
                }};
    }

    void announceChanges() {
        if (client().lobby().members.size() != m_lobby.members.size()) {
            services().log(fmt::format("members {}", client().lobby().members.size()));
            services().sounds.play(view::Effect::Count);
        }
    }

    void build() override {
        std::tie(m_seatsCard, m_sideCard) = split(body(), 0.47F, 396);
        const room::Member* const self = client().self();
        if (self == nullptr) {
            return;
        }
        Rect rest = m_sideCard.grown(-16);
        const Actions actions = actionsOf(*self);
        const std::size_t rows = (actions.size() + 1) / 2;
        const std::vector<Rect> places = view::gridIn(
            view::cutBottom(rest, 48 * static_cast<float>(rows) - 6, 10), actions.size(), 2, 6);
        for (std::size_t index = 0; index < actions.size(); ++index) {
            addButton(actions[index], places[index]).setId(fmt::format("action {}", index));
        }
        if (client().isOwner()) {
            addSetting(Setting::VersusRounds, view::cutBottom(rest, rowHeight, rowGap),
                       roundsOfRoom());
            addSetting(Setting::VersusRules, view::cutBottom(rest, rowHeight, rowGap),
                       rulesOfRoom());
        }
        m_words = rest;
        addSeats();
    }

    [[nodiscard]] Action ordering(const std::string& label, Order order) {
        return closing(label, [this, order] { client().ask(order); });
    }

    [[nodiscard]] Actions actionsOf(const room::Member& self) {
        using enum Order::Kind;
        const std::string ready = m_visit.isOffline() ? tr("Play") : tr("Ready");
        Actions actions{self.isSeated ? ordering(self.isReady ? tr("Not ready") : ready,
                                                 {Ready, self.isReady ? 0 : 1, self.id})
                                      : ordering(tr("Take a seat"), {Seated, 1, self.id})};
        const auto addIf = [&actions](bool applies, Action action) {
            if (applies) {
                actions.push_back(std::move(action));
            }
        };
        const bool isOwner = client().isOwner();
        const bool isOnline = !m_visit.isOffline();
        const session::RoomMatch* const last = m_visit.match();
        addIf(isOnline, staying(tr("Chat"), [this] { chat(); }));
        addIf(isOnline, {tr("Invite"), [this] { return invite(); }});
        // A new bot would take everyone's readiness back, so the two are never wanted at once.
        addIf(isOwner, m_lobby.canStartAtOnce() ? ordering(tr("Start without them"), {Start})
                                                : closing(tr("Add a bot"), [this] { addBot(); }));
        addIf(isOwner, ordering(m_lobby.hasTeams ? tr("Free for all") : tr("Two teams"),
                                {Teams, m_lobby.hasTeams ? 0 : 1}));
        addIf(isOwner, {tr("Edit the rules"), [this] { return editRules(); }});
        addIf(isOwner && isOnline, ordering(m_lobby.isLocked ? tr("Unlock") : tr("Lock"),
                                            {Lock, m_lobby.isLocked ? 0 : 1}));
        addIf(last != nullptr && last->isClosed() && last->match().winner(),
              {tr("Last match"), routes::matchResult});
        return actions;
    }

    [[nodiscard]] bool mayAskRouter() const {
        const bool listensWidely = m_visit.hosting() != nullptr && !m_visit.isOffline() &&
                                   !m_visit.hosting()->listening()->isLoopback();
        return listensWidely &&
               (!m_router || m_router->kind > net::PortMapping::Status::Kind::Open);
    }

    void addBot() {
        if (const std::string obstacle = m_lobby.whyNoBot(); !obstacle.empty()) {
            services().tell(obstacle);
        } else {
            client().ask(Order{Order::Kind::AddBot, levelForNewBot()});
        }
    }

    /// Each new bot has another level, and so a name and a face of its own.
    [[nodiscard]] int levelForNewBot() const {
        for (const int level : {3, 2, 4, 1, 5, 6, 7}) {
            if (std::ranges::count(client().lobby().members, level, &room::Member::botLevel) == 0) {
                return level;
            }
        }
        return bot::levelCount;
    }

    void chat() {
        openOverlay(askForChat(services(), client(), [this] { closeOverlay(); }));
    }

    std::optional<Route> invite() {
        Actions actions;
        for (const auto& [label, invitation] : invitationsTo(m_visit, m_router)) {
            actions.push_back(closing(label, [this, line = invitation.text()] {
                services().window.copyText(line);

                services().tell(tr("The invitation is copied. Whoever has it can come in."));
            }));
        }
        if (mayAskRouter()) {
            actions.push_back(
                closing(tr("Open the port"), [this] { m_visit.hosting()->askRouter(); }));
        }
        return actions.size() == 1 ? actions.front().perform() : ask(tr("Invite"), actions);
    }

    /// The editor begins with the rules that the room has now.
    Route editRules() {
        const rules::GameSpec& spec = m_lobby.rules.spec;
        profile::StoredGame draft{"", spec.mode->isCustom ? spec : rules::customGameOf(spec.rules)};
        draft.spec.flags.contested = false;
        draft.spec.mode = rules::customModeOf(draft.spec);
        draft.spec.title = spec.title.empty() ? tr("House rules") : spec.title;
        services().memory.customDraft = draft;
        services().launcher.choice().chooseCustomGame(draft.spec);
        return routes::custom();
    }

    void askForNameOnce() {
        NetworkForm& form = services().memory.network;
        const bool isNameless =
            services().profile.settings().playerName().empty() && form.name == profile::defaultName;
        if (!isNameless || form.hasAskedForName || m_visit.isOffline() ||
            client().self() == nullptr) {
            return;
        }
        form.hasAskedForName = true;
        const Action save = closing(tr("Save"), [this, &form] {
            if (!engine::trimmed(m_typedName).empty()) {
                form.name = profile::storedName(m_typedName);
                services().profile.set(Setting::PlayerName, form.name);
                client().ask(room::Rename{form.name});
            }
        });
        openOverlay({.title = tr("Your name"),
                     .text = tr("The others in the room see this name."),
                     .actions = {save},
                     .back = closing(tr("Not now")),
                     .field = Overlay::Field{
                         [this] { return m_typedName; }, profile::maxNameLength,
                         [this](const std::string& typed) { m_typedName = typed; }, save.perform}});
    }

    void addSeats() {
        Rect rest = view::inset(view::insideTitledCard(m_seatsCard), -10, 0);
        m_watchers = view::cutBottom(rest, 34);
        const std::vector<Rect> rows = view::gridIn(rest, rules::mostSeats, 1, 2);
        std::size_t row = 0;
        for (const room::Member& member : m_lobby.members) {
            if (member.isSeated) {
                const auto paint = [this, member](Canvas& canvas, const Rect& bounds,
                                                  bool focused) {
                    drawMember(canvas, art(), bounds, member, m_visit, focused);
                };
                addTile({tr("Change"), [this, member] { return askAbout(member); }}, rows.at(row),
                        paint)
                    .setId(fmt::format("member {}", member.id));
                ++row;
            }
        }
        if (m_lobby.spectators() > 0) {
            addTile({tr("Change"), [this] { return askAboutWatchers(); }}, m_watchers,
                    [this](Canvas& canvas, const Rect& bounds, bool focused) {
                        if (focused) {
                            drawRowFocus(canvas, art(), bounds);
                        }
                    })
                .setId("watchers");
        }
    }

    std::optional<Route> askAbout(const room::Member& member) {
        using enum Order::Kind;
        const bool isSelf = member.id == client().self()->id;
        Actions actions;
        const auto addIf = [&](bool applies, const std::string& label, Order::Kind kind,
                               int value) {
            if (applies) {
                actions.push_back(ordering(label, {kind, value, member.id}));
            }
        };
        const bool isOwner = client().isOwner();
        const bool isOtherPerson = !isSelf && member.botLevel == 0;
        for (const rules::Targeting targeting :
             {rules::Targeting::InTurn, rules::Targeting::Attacker, rules::Targeting::Weakest}) {
            addIf(isSelf && member.isSeated && targeting != member.targeting, wordsOf(targeting),
                  Targeting, static_cast<int>(targeting));
        }
        if (const bool isMuted = client().isMuted(member); isOtherPerson) {
            actions.push_back(closing(isMuted ? tr("Unmute") : tr("Mute"), [this, member, isMuted] {
                client().setMuted(member, !isMuted);
            }));
        }
        addIf(isOwner && isOtherPerson && !member.isAway, tr("Hand the room over"), HandOver, 0);
        addIf(member.isSeated && m_lobby.hasTeams && (isOwner || isSelf), tr("Change team"), Team,
              3 - member.team);
        addIf(isOwner && member.botLevel > 0 && member.botLevel < bot::levelCount, tr("Stronger"),
              BotLevel, member.botLevel + 1);
        addIf(isOwner && member.botLevel > 1, tr("Weaker"), BotLevel, member.botLevel - 1);
        addIf(isOwner && member.isSeated && member.handicap < rules::mostHandicap,
              tr("More handicap"), Handicap, member.handicap + 1);
        addIf(isOwner && member.handicap > 0, tr("Less handicap"), Handicap, member.handicap - 1);
        addIf(isSelf && member.isSeated && !m_visit.isOffline(), tr("Only watch"), Seated, 0);
        addIf(isOwner && !isSelf, tr("Remove"), Remove, 0);
        return ask(nameOf(member), actions);
    }

    std::optional<Route> askAboutWatchers() {
        constexpr std::size_t mostShown = 6;
        Actions actions;
        for (auto member = m_lobby.members.rbegin();
             member != m_lobby.members.rend() && actions.size() < mostShown; ++member) {
            if (!member->isSeated) {
                actions.push_back(
                    {member->name, [this, watcher = *member] { return askAbout(watcher); }});
            }
        }
        return ask(tr("Spectators"), actions);
    }

    std::optional<Route> ask(const std::string& title, Actions actions) {
        const Action back = closing(tr("Back"));
        actions.push_back(back);
        openOverlay({.title = title, .actions = std::move(actions), .back = back});
        return std::nullopt;
    }

    void drawBody(Canvas& canvas) const override {
        const Rect inside = view::drawTitledCard(canvas, art(), m_seatsCard, tr("Players"));
        drawCard(canvas, art(), m_sideCard);
        if (client().self() == nullptr) {
            view::drawLine(canvas, tr("Calling…"), inside,
                           art().strong(30).in(theme().accent).aligned(Align::Centre));
            return;
        }
        view::drawLine(canvas,
                       shortenedTo(m_watchers.width - 20, watchersOf(m_lobby), art().plain(15)),
                       view::inset(m_watchers, 10, 0), art().plain(15));
        drawRoomWords(canvas, art(), view::inset(m_words, 6, 0), m_visit, m_router);
    }

    session::RoomVisit& m_visit;

    /// These two are as the form was built for.
    room::Lobby m_lobby;
    std::optional<net::PortMapping::Status> m_router;

    std::string m_typedName;
    Rect m_seatsCard;
    Rect m_sideCard;
    Rect m_words;
    Rect m_watchers;
};

} // namespace

Route routes::roomLobby() {
    return {"room", [](Services& services) {
                services.current.leave();
                return std::make_unique<RoomScreen>(services, *services.launcher.room());
            }};
}

} // namespace screens
