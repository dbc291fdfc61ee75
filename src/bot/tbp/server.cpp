#include "bot/tbp/server.hpp"

#include "bot/tbp/json.hpp"

namespace bot {

std::string TbpServer::greeting(std::string_view version) const {
    return tbp::Json{{"type", "info"},
                     {"name", "Ninewell level " + std::to_string(m_level)},
                     {"version", version},
                     {"author", "The Ninewell developers"},
                     {"features", tbp::Json::array()}}
        .dump();
}

std::optional<std::string> TbpServer::answer(std::string_view line) {
    const tbp::Json message = tbp::messageIn(line);
    const tbp::Json& type = message["type"];
    if (type == "rules") {
        return R"({"type":"ready"})"; // It never looks past the queue, so any randomiser will do.
    }
    if (type == "suggest") {
        return suggestion();
    }
    if (type == "start") {
        m_situation = tbp::situationIn(message);
    } else if (type == "play") {
        m_situation = situation().after(tbp::moveIn(tbp::fieldOf(message, "move")));
    } else if (type == "new_piece") {
        situation().queue.push_back(tbp::kindIn(tbp::fieldOf(message, "piece")));
    } else if (type == "stop") {
        m_situation.reset();
    } else if (type == "quit") {
        m_hasQuit = true;
    }
    return std::nullopt;
}

Situation& TbpServer::situation() {
    if (!m_situation) {
        throw std::invalid_argument("expected \"start\" first");
    }
    return *m_situation;
}

std::string TbpServer::suggestion() {
    tbp::Json moves = tbp::Json::array();
    if (!situation().queue.empty()) {
        m_searcher.lookAt(situation(), attacking);
        const std::vector<Placement> choices = m_searcher.think(noDeadline).value();
        for (const Placement& choice : choices) {
            moves.push_back(tbp::jsonOf(choice));
        }
    }
    return tbp::Json{{"type", "suggestion"}, {"moves", moves}}.dump();
}

} // namespace bot
