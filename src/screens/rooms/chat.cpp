#include "screens/rooms/chat.hpp"

#include "engine/sys/text.hpp"
#include "screens/shell/memory.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/lettering.hpp"

#include <ranges>

namespace screens {

std::string lineOf(const room::ChatNews& chat) {
    return chat.name + ": " + chat.text;
}

void drawChat(Canvas& canvas, const view::Art& art, Rect area,
              const std::deque<room::ChatNews>& chat) {
    const engine::TextStyle style = art.plain(15).in(art.theme().text);
    for (const room::ChatNews& line : std::views::reverse(chat)) {
        const float height = view::paragraphHeight(lineOf(line), area.width, style);
        if (height > area.height) {
            return;
        }
        view::drawParagraph(canvas, lineOf(line), view::cutBottom(area, height), style);
    }
}

Overlay::Contents askForChat(Services& services, session::RoomClient& client,
                             const std::function<void()>& close) {
    std::string& draft = services.memory.network.chatDraft;
    const Action send = staying(tr("Send"), [&services, &client, &draft, close] {
        if (engine::trimmed(draft).empty() || client.say(draft, services.input.now)) {
            draft.clear();
            close();
        } else {
            services.tell(tr("That is a lot of chat. Wait a moment."));
        }
    });
    return {.title = tr("Chat"),
            .actions = {send},
            .back = staying(tr("Back"), close),
            .field = Overlay::Field{[&draft] { return draft; }, room::longestChat,
                                    [&draft](const std::string& typed) { draft = typed; },
                                    send.perform}};
}

void drawChatOver(Canvas& canvas, const view::Art& art, Rect area,
                  const std::deque<room::ChatNews>& chat) {
    constexpr std::size_t mostLines = 3;
    const engine::TextStyle style = art.strong(16).aligned(Align::Centre);
    for (std::size_t index = chat.size() - std::min(chat.size(), mostLines); index < chat.size();
         ++index) {
        drawShadowedLine(canvas, art, lineOf(chat[index]), view::cutTop(area, 30, 4), style);
    }
}

} // namespace screens
