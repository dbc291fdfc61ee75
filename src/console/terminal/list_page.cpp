#include "console/terminal/pages.hpp"
#include "engine/sys/language.hpp"

#include <algorithm>

namespace console {
namespace {

class ListPage final : public Page {
public:
    ListPage(Shell& shell, std::function<List()> make)
        : m_shell(shell), m_make(std::move(make)), m_list(m_make()),
          m_chosen(static_cast<int>(m_list.suggested)) {}

    void handle(Keystroke stroke, engine::Millis /*now*/) override {
        using engine::Key;
        const int count = std::max(static_cast<int>(m_list.items.size()), 1);
        if (stroke.types(Key::Down) || stroke.types(Key::Up)) {
            m_chosen = (m_chosen + count - riseOf(stroke.key)) % count;
        } else if (stroke.presses(Key::Enter) && !m_list.items.empty()) {
            m_shell.notice.clear();
            m_list.items.at(m_chosen).choose();
            const bool closes = m_list.closesOnChoice;
            renew();
            if (closes || (m_list.text.empty() && m_list.items.empty())) {
                close();
            }
            m_isWorking = true;
        } else if (stroke.presses(Key::Escape)) {
            close();
        } else if (stroke.presses(Key::Q)) {
            m_shell.quit();
        }
    }

    engine::Millis update(engine::Millis /*now*/) override {
        // The screen is drawn after each call, so several slices go into one.
        const bot::Deadline deadline = bot::Clock::now() + 20 * bot::sliceLength;
        const bool wasWorking = m_isWorking;
        while (m_isWorking && !bot::hasCome(deadline)) {
            m_isWorking = m_shell.learner.work();
        }
        if (wasWorking && !m_isWorking) {
            renew();
        }
        return m_isWorking ? 0 : engine::forever;
    }

    void draw() override {
        constexpr int rowsShown = 13;
        Terminal& terminal = m_shell.terminal;
        const auto at = [&terminal](int column, int row) {
            return spotOnPage(terminal, column, row);
        };
        TextColumn top(terminal, 3, 1);
        top.addLine(m_list.title, ink::accent);
        top.addParagraph(m_list.text, ink::quiet);
        const int first = m_chosen / rowsShown * rowsShown;
        for (int index = first;
             index < std::min(first + rowsShown, static_cast<int>(m_list.items.size())); ++index) {
            const ListItem& item = m_list.items[index];
            const int row = 5 + index - first;
            terminal.write(at(1, row), (index == m_chosen ? "> " : "  ") + item.title,
                           index == m_chosen ? ink::accent : ink::plain);
            terminal.write(at(36, row), item.standing, ink::quiet);
        }
        if (first + rowsShown < std::ssize(m_list.items)) {
            terminal.write(at(3, 5 + rowsShown), "…", ink::quiet);
        }
        if (!m_list.items.empty()) {
            TextColumn(terminal, 3, 19).addParagraph(m_list.items.at(m_chosen).summary);
        }
        m_shell.drawFooter(engine::tr("↑ ↓ choose  Enter open  Esc back  Q quit"));
    }

private:
    void renew() {
        m_list = m_make();
        m_chosen = std::clamp(m_chosen, 0, std::max(static_cast<int>(m_list.items.size()) - 1, 0));
    }

    Shell& m_shell;
    std::function<List()> m_make;
    List m_list;
    int m_chosen;
    bool m_isWorking = true;
};

} // namespace

void showList(Shell& shell, const std::function<List()>& make) {
    ListPage page(shell, make);
    shell.run(page);
}

} // namespace console
