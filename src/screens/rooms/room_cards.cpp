#include "screens/rooms/room_cards.hpp"

#include "profile/option_text.hpp"
#include "rules/spec/custom_game.hpp"
#include "screens/versus/opponents.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {

namespace {

std::string adviceOnRouter(const RouterStatus& router, std::uint16_t port) {
    using enum net::PortMapping::Status::Kind;
    if (!router) {
        return tr(
            "Friends on your network find this room by themselves. For others, open the port.");
    }
    const std::string byHand = tr("Forward UDP port {} by hand, or meet on a server.", port);
    switch (router->kind) {
    case Asking: return tr("Asking the router…");
    case Open: return tr("The router has opened the port, until you leave.");
    case NoRouter: return tr("No router answered; its UPnP may be off.") + " " + byHand;
    case Refused: return tr("The router refused ({}).", router->reason) + " " + byHand;
    case NoPublicAddress:
        return tr("Your router has no public address, so nobody can call in. Let a friend host, or "
                  "meet on a server.");
    default: return tr("This copy cannot ask a router.") + " " + byHand;
    }
}

/// A custom game is spelt out, since a guest has never seen its file.
std::string wordsOfRules(const room::Lobby& lobby) {
    const rules::GameSpec& spec = lobby.rules.spec;
    std::vector<std::string> parts{session::titleOf(spec, replay::Kind::Game),
                                   lobby.hasTeams ? tr("Two teams") : tr("Free for all")};
    if (lobby.roundsToWin() > 1) {
        parts.push_back(tr("First to {}", lobby.roundsToWin()));
    }
    if (spec.mode->isCustom) {
        parts.emplace_back(spec.rules.name);
        const rules::GameSpec preset =
            rules::contestedFormOf(rules::customGameOf(*rules::ruleSetNamed(spec.rules.name)));
        for (const rules::RuleInfo& rule : rules::ruleTable()) {
            if (rule.get(spec) != rule.get(preset) && !rule.title.empty()) {
                parts.push_back(
                    fmt::format("{}: {}", tr(rule.title), profile::textOf(rule, rule.get(spec))));
            }
        }
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

std::string whatIsAwaited(session::RoomVisit& visit) {
    const room::Lobby& lobby = visit.client().lobby();
    if (visit.client().stage() == session::RoomClient::Stage::Returning) {
        return tr("The connection is lost. Calling again…");
    }
    if (!lobby.hasOpponents()) {
        return lobby.hasTeams ? tr("Each team needs a player.")
                              : tr("Waiting for a second player…");
    }
    return visit.isOffline() ? tr("Choose a player to change them.")
                             : tr("The match starts when everyone is ready.");
}

} // namespace

std::string nameOf(const room::Member& member) {
    return member.botLevel > 0
               ? tr("{}, level {}", opponentAt(member.botLevel).name, member.botLevel)
               : member.name;
}

std::string watchersOf(const room::Lobby& lobby) {
    std::vector<std::string> names;
    for (const room::Member& member : lobby.members) {
        if (!member.isSeated) {
            names.push_back(member.name);
        }
    }
    return names.empty() ? "" : tr("Watching: {}", fmt::join(names, ", "));
}

net::Address addressToShare(session::RoomVisit& visit, const RouterStatus& router) {
    if (visit.hosting() == nullptr) {
        return {visit.address().host, visit.address().port, visit.client().lobby().code};
    }
    const bool isOpen = router && router->kind == net::PortMapping::Status::Kind::Open;
    return isOpen ? router->outside : net::addressToGiveOut(visit.hosting()->listening().value());
}

void drawMember(Canvas& canvas, const view::Art& art, const Rect& row, const room::Member& member,
                session::RoomVisit& visit, bool focused) {
    const view::Theme& theme = art.theme();
    const room::Lobby& lobby = visit.client().lobby();
    if (focused) {
        drawRowFocus(canvas, art, row);
    }
    Rect rest = view::inset(row, 10, std::max(row.height - 40, 0.0F) / 2);
    const std::string state = member.isReady ? tr("Ready") : "";
    view::drawLine(
        canvas, member.isAway ? tr("Away") : state, view::cutRight(rest, 70, 6),
        art.strong(16).in(member.isAway ? theme.danger : theme.good).aligned(Align::Right));
    view::drawLine(canvas, engine::counted(member.wins, "{} win", "{} wins"),
                   view::cutRight(rest, 84, 6),
                   art.strong(16).in(theme.gold).aligned(Align::Right));

    std::vector<std::string> notes;
    const auto addIf = [&notes](bool applies, const std::string& note) {
        if (applies) {
            notes.push_back(note);
        }
    };
    addIf(lobby.hasTeams, tr("Team {}", member.team));
    addIf(member.id == lobby.owner && !visit.isOffline(), tr("Owner"));
    addIf(member.botLevel == 0 && !visit.isOffline(), fmt::format("{} ms", member.ping));
    addIf(member.handicap > 0, tr("Handicap {}", member.handicap));
    if (!notes.empty()) {
        view::drawLine(canvas, fmt::format("{}", fmt::join(notes, " · ")),
                       view::cutBottom(rest, 17), art.plain(13));
    }
    const engine::TextStyle style =
        art.strong(18).in(lobby.hasTeams ? view::colourOfTeam(member.team, theme) : theme.text);
    view::drawLine(canvas, shortenedTo(rest.width, nameOf(member), style), rest, style);
}

void drawRoomWords(Canvas& canvas, const view::Art& art, Rect area, session::RoomVisit& visit,
                   const RouterStatus& router) {
    const room::Lobby& lobby = visit.client().lobby();
    if (!visit.isOffline()) {
        const net::Address address = addressToShare(visit, router);
        view::drawLine(canvas, address.text(), view::cutTop(area, 38), art.strong(28));
        const bool listensWidely = visit.hosting() != nullptr && !address.isLoopback();
        view::drawParagraphWithin(
            canvas,
            listensWidely ? adviceOnRouter(router, address.port)
                          : tr("Friends join with this address. Traffic is not encrypted."),
            view::cutTop(area, 44, 4), art.plain(15));
    }
    view::drawParagraphWithin(canvas, wordsOfRules(lobby),
                              view::cutTop(area, lobby.rules.spec.mode->isCustom ? 56 : 30),
                              art.strong(17).in(art.theme().accent));
    view::drawLine(canvas, whatIsAwaited(visit), view::cutBottom(area, 26), art.strong(17));
    if (visit.match() != nullptr && visit.match()->isClosed() && !visit.match()->match().winner()) {
        view::drawParagraphWithin(canvas, tr("The last match has no result."), area,
                                  art.plain(16).in(art.theme().text));
    }
}

} // namespace screens
