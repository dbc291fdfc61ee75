#include "screens/rooms/room_cards.hpp"

#include "engine/sys/text.hpp"
#include "profile/option_text.hpp"
#include "rules/spec/custom_game.hpp"
#include "rules/spec/rule_table.hpp"
#include "screens/rooms/chat.hpp"
#include "screens/versus/opponents.hpp"
#include "session/figures.hpp"
#include "view/layout/cuts.hpp"
#include "view/match_view.hpp"
#include "view/panels/block_picture.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>

namespace screens {

namespace {

std::string adviceOnRouter(const RouterStatus& router, const net::Address& listening) {
    using enum net::PortMapping::Status::Kind;
    if (!router) {
        return tr(
            "Friends on your network find this room by themselves. Others need an invitation.");
    }
    const bool hasIpv6 = net::publicIpv6Of(listening).has_value();
    std::string remedy = tr("Forward TCP port {} by hand, or meet on a server.", listening.port);
    if (hasIpv6) {
        remedy = tr("Send the invitation for IPv6, and let TCP port {} through your firewall.",
                    listening.port);
    }
    switch (router->kind) {
    case Asking: return tr("Asking the router…");
    case Open: return tr("The router has opened the port, until you leave.");
    case NoRouter: return tr("No router answered; its UPnP may be off.") + " " + remedy;
    case Refused: return tr("The router refused ({}).", router->reason) + " " + remedy;
    case NoPublicAddress:
        return hasIpv6 ? tr("Your router has no public address.") + " " + remedy
                       : tr("Your router has no public address, so nobody can call in. Let a "
                            "friend host, or "
                            "meet on a server.");
    default: return tr("This copy cannot ask a router.") + " " + remedy;
    }
}

/// A person's face is put together from the bits of their key, in the manner of the bots'.
std::string faceOf(const room::Member& member) {
    constexpr std::array hairs{".AAAAA.", "A.A.A.A", "AA...AA", "..AAA..",
                               "A.....A", ".A...A.", "...A...", "AAAAAAA"};
    constexpr std::array eyes{"A.AAA.A", "AEAAAEA", "AA.A.AA", "AAEAEAA"};
    constexpr std::array mouths{"AA...AA", "AEEEEEA", "AAA.AAA", "AA###AA"};
    constexpr std::array chins{".AAAAA.", "..AAA..", ".AA.AA.", "A.A.A.A"};
    constexpr std::string_view colours = "IOTJLSZ";
    if (member.botLevel > 0) {
        return std::string(opponentAt(member.botLevel).face);
    }
    std::size_t bits = member.face;
    const auto pick = [&bits](std::size_t count) {
        return std::exchange(bits, bits / count) % count;
    };
    const std::size_t skin = pick(colours.size());
    const std::size_t trim = (skin + 1 + pick(colours.size() - 1)) % colours.size();
    const std::array<std::string, 5> rows{
        hairs.at(pick(hairs.size())), "AAAAAAA", eyes.at(pick(eyes.size())),
        mouths.at(pick(mouths.size())), chins.at(pick(chins.size()))};
    std::string face = engine::joined(rows, " ");
    std::ranges::replace(face, 'A', colours[skin]);
    std::ranges::replace(face, 'E', colours[trim]);
    return face;
}

/// A custom game is spelt out, since a guest has never seen its file.
std::string wordsOfRules(const room::Lobby& lobby) {
    const rules::GameSpec& spec = lobby.rules.spec;
    std::vector<std::string> parts{session::titleOf(spec, replay::Kind::Game),
                                   lobby.hasTeams ? tr("Two teams") : tr("Free for all")};
    if (lobby.rules.roundsToWin > 1) {
        parts.push_back(tr("First to {}", lobby.rules.roundsToWin));
    }
    if (lobby.isLocked) {
        parts.push_back(tr("Locked"));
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
    return engine::joined(parts, " · ");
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
    const std::string idle = namesOf(
        lobby, [](const room::Member& member) { return member.isPlayer() && !member.isReady; });
    return visit.isOffline() ? tr("Choose a player to change them.")
                             : tr("Not ready yet: {}", idle);
}

} // namespace

std::string nameOf(const room::Member& member) {
    return member.botLevel > 0
               ? tr("{}, level {}", opponentAt(member.botLevel).name, member.botLevel)
               : member.name;
}

std::string namesOf(const room::Lobby& lobby,
                    const std::function<bool(const room::Member&)>& test) {
    std::vector<std::string> names;
    for (const room::Member& member : lobby.members) {
        if (test(member)) {
            names.push_back(nameOf(member));
        }
    }
    return engine::joined(names, ", ");
}

std::string watchersOf(const room::Lobby& lobby) {
    const std::string names =
        namesOf(lobby, [](const room::Member& member) { return !member.isSeated; });
    return names.empty() ? "" : tr("Watching: {}", names);
}

std::string tallyOf(const room::Lobby& lobby) {
    constexpr std::size_t mostShown = 4;
    std::vector<room::Member> members = lobby.members;
    std::ranges::stable_sort(members, std::greater(), &room::Member::wins);
    std::vector<std::string> parts;
    for (const room::Member& member : members) {
        if (member.wins > 0 && parts.size() < mostShown) {
            parts.push_back(fmt::format(
                "{} {}", member.botLevel > 0 ? opponentAt(member.botLevel).name : member.name,
                member.wins));
        }
    }
    return parts.empty() ? "" : tr("Wins so far: {}", fmt::join(parts, " · "));
}

std::string wordsOf(rules::Targeting targeting) {
    switch (targeting) {
    case rules::Targeting::Attacker: return tr("Attack my attacker");
    case rules::Targeting::Weakest: return tr("Attack the weakest");
    default: return tr("Attack in turn");
    }
}

std::vector<std::pair<std::string, net::Address>> invitationsTo(session::RoomVisit& visit,
                                                                const RouterStatus& router) {
    if (!router) {
        return {{tr("Copy the invitation"), visit.invitation()}};
    }
    std::vector<std::pair<std::string, net::Address>> invitations;
    if (router->kind == net::PortMapping::Status::Kind::Open) {
        invitations.emplace_back(tr("Copy for the internet"), visit.invitation(router->outside));
    }
    if (const std::optional<net::Address> ipv6 =
            net::publicIpv6Of(visit.hosting()->listening().value())) {
        invitations.emplace_back(tr("Copy for IPv6"), visit.invitation(ipv6));
    }
    invitations.emplace_back(tr("Copy for this network"), visit.invitation());
    return invitations;
}

void drawMember(Canvas& canvas, const view::Art& art, const Rect& row, const room::Member& member,
                session::RoomVisit& visit, bool focused) {
    const view::Theme& theme = art.theme();
    const room::Lobby& lobby = visit.client().lobby();
    if (focused) {
        drawRowFocus(canvas, art, row);
    }
    Rect rest = view::inset(row, 10, std::max(row.height - 40, 0.0F) / 2);
    drawBlockPicture(canvas, art, view::inset(view::cutLeft(rest, 42, 10), 0, 4), faceOf(member));
    const std::string state = member.isReady ? tr("Ready") : "";
    view::drawLine(
        canvas, member.isAway ? tr("Away") : state, view::cutRight(rest, 58, 4),
        art.strong(16).in(member.isAway ? theme.danger : theme.good).aligned(Align::Right));
    view::drawLine(canvas, engine::counted(member.wins, "{} win", "{} wins"),
                   view::cutRight(rest, 76, 4),
                   art.strong(16).in(theme.gold).aligned(Align::Right));

    std::vector<std::string> notes;
    const auto addIf = [&notes](bool applies, const std::string& note) {
        if (applies) {
            notes.push_back(note);
        }
    };
    const bool isSelf = member.id == visit.client().self()->id;
    addIf(isSelf, tr("You"));
    addIf(visit.client().isMuted(member) && member.botLevel == 0, tr("Muted"));
    addIf(lobby.hasTeams, tr("Team {}", member.team));
    addIf(member.id == lobby.owner && !visit.isOffline(), tr("Owner"));
    addIf(member.ping > 0, fmt::format("{} ms", member.ping));
    addIf(isSelf && lobby.players() > 2, wordsOf(member.targeting));
    addIf(member.handicap > 0, tr("Handicap {}", member.handicap));
    if (!notes.empty()) {
        const std::string line = engine::joined(notes, " · ");
        view::drawLine(canvas, shortenedTo(rest.width, line, art.plain(13)),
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
        // A hosted room's secret stays off the screen, which others may be looking at.
        net::Address address = invitationsTo(visit, router).front().second;
        address.fingerprint.clear();
        view::drawLine(canvas, lobby.isOnServer ? address.text() : address.place(),
                       view::cutTop(area, 34), art.strong(24));
        const bool listensWidely = visit.hosting() != nullptr && !address.isLoopback();
        view::drawParagraphWithin(canvas,
                                  listensWidely
                                      ? adviceOnRouter(router, visit.hosting()->listening().value())
                                      : tr("Friends join with an invitation."),
                                  view::cutTop(area, listensWidely ? 44 : 22, 4), art.plain(15));
    }
    view::drawParagraphWithin(canvas, wordsOfRules(lobby),
                              view::cutTop(area, lobby.rules.spec.mode->isCustom ? 56 : 30),
                              art.strong(17).in(art.theme().accent));
    const auto drawFromBottom = [&](const std::string& line) {
        const engine::TextStyle style = art.strong(16).in(art.theme().gold);
        view::drawLine(canvas, shortenedTo(area.width, line, style), view::cutBottom(area, 26),
                       style);
    };
    drawFromBottom(whatIsAwaited(visit));
    if (visit.match() != nullptr && visit.match()->isClosed() && !visit.match()->match().winner()) {
        drawFromBottom(tr("The last match has no result."));
    }
    drawChat(canvas, art, area, visit.client().chat());
}

} // namespace screens
