#include "coach/analysis/words.hpp"
#include "console/terminal/pages.hpp"
#include "console/terminal/terminal_keys.hpp"
#include "console/terminal/terminal_view.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "learn/board/board.hpp"
#include "notation/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace console {

namespace {

using engine::tr;
using learn::BoardOrder;

/// The analysis board, with the list of moves and the engine in one column beside the well.
class BoardPage final : public Page {
public:
    BoardPage(Shell& shell, std::shared_ptr<learn::Board> board)
        : m_shell(shell), m_board(std::move(board)) {
        m_board->open();
    }

    BoardPage(const BoardPage&) = delete;
    BoardPage& operator=(const BoardPage&) = delete;
    ~BoardPage() override { m_board->close(); }

    void handle(Keystroke stroke, engine::Millis now) override try {
        const std::optional<BoardOrder> order =
            learn::orderOf(stroke.key, stroke.key, m_board->isEditing(), m_shell.settings);
        if (stroke.types(stroke.key)) {
            m_shell.notice.clear();
        }
        if (stroke.change == Keystroke::Change::FocusLost) {
            m_board->hand().letGo();
        } else if (order && stroke.types(stroke.key)) {
            obey(*order, now);
        } else if (m_board->isEditing() && stroke.types(stroke.key)) {
            m_board->moveCursorTo(m_board->cursor() +
                                  rules::Cell{directionOf(stroke.key), riseOf(stroke.key)});
            m_board->chooseBrush(engine::characterOn(stroke.key));
        } else if (const std::optional<profile::Command> command =
                       m_shell.settings.commandOf(stroke.key)) {
            move(stroke, actionOf(*command), now);
        } else if (stroke.presses(engine::Key::Q)) {
            m_shell.quit();
        }
    } catch (const std::logic_error& refusal) {
        m_shell.notice = refusal.what();
    }

    engine::Millis update(engine::Millis now) override {
        return std::max(m_board->update(now), shortestDelay);
    }

    void draw() override {
        drawWell();
        const Spot origin = originIn(m_shell.terminal);
        m_next = {origin.column + 2 * m_board->analysis().spec().rules.width + 4, origin.row};
        add(m_board->title(), ink::accent);
        add(piecesInView(), ink::strong);
        addMoves();
        if (m_board->isEditing()) {
            addEditing();
        } else {
            addEngine();
        }
        m_next.row =
            writeWrapped(m_shell.terminal, m_next, columnWidth(),
                         engine::printable(notesOn(m_board->analysis().here()),
                                           4 * static_cast<std::size_t>(columnWidth() - 8)));
        drawHints();
    }

    [[nodiscard]] bool hasPlayedOn() const { return m_hasPlayedOn; }

private:
    void move(Keystroke stroke, std::optional<rules::Action> action, engine::Millis now) {
        using enum Keystroke::Change;
        if (action && stroke.change == Tap) {
            m_board->place(m_board->hand().tap(*action, now));
        } else if (action && stroke.change == Press) {
            m_board->place(m_board->hand().press(*action, now));
        } else if (action && stroke.change == Release) {
            m_board->hand().release(*action, now);
        }
    }

    void obey(BoardOrder order, engine::Millis now) {
        if (m_board->obey(order)) {
            return;
        }
        m_board->hand().letGo();
        switch (order) {
        case BoardOrder::TypeQueue:
        case BoardOrder::Comment:
        case BoardOrder::PasteFumen: takeText(order); break;
        case BoardOrder::CopyFumen: showCode(); break;
        case BoardOrder::PlayOn: playOn(now); break;
        case BoardOrder::Practise:
            showExercises(m_shell, learn::courseFrom(m_board->exercise()));
            break;
        case BoardOrder::SaveOpener: addOpener(m_shell, m_board->fumen()); break;
        case BoardOrder::SaveLesson: m_shell.notice = m_board->saveLesson(); break;
        case BoardOrder::More: showMenu(); break;
        case BoardOrder::DeleteStudy:
            if (choose(labelOf(order), {BoardOrder::Back, order}) == order) {
                m_board->deleteStudy();
                close();
            }
            break;
        default: close();
        }
    }

    void takeText(BoardOrder order) {
        const std::optional<std::string> text =
            askForText(m_shell, labelOf(order),
                       order == BoardOrder::Comment ? m_board->analysis().here().comment : "");
        if (text && order == BoardOrder::TypeQueue) {
            m_board->typeQueue(*text);
        } else if (text && order == BoardOrder::Comment) {
            m_board->setComment(*text);
        } else if (text) {
            m_board->paste(notation::fumenIn(*text));
        }
    }

    /// A terminal has a clipboard of its own, and a code may be longer than its screen.
    void showCode() {
        m_shell.tellAtExit(notation::fumenOfPages(m_board->fumen().pages));
        m_shell.notice = tr("The fumen code is printed when you quit.");
    }

    void playOn(engine::Millis now) {
        m_board->playOn(m_shell.launcher, now);
        m_board->close();
        m_hasPlayedOn = true;
        if (m_shell.launcher.room() != nullptr) {
            playBegunMatch(m_shell);
            m_shell.launcher.leave();
        } else {
            play(m_shell);
        }
        m_board->open();
    }

    std::optional<BoardOrder> choose(const std::string& title,
                                     const std::vector<BoardOrder>& orders) {
        std::optional<BoardOrder> chosen;
        List list{.title = title, .closesOnChoice = true};
        for (const BoardOrder order : orders) {
            list.items.push_back(
                {m_board->captionOf(order), "", "", [&chosen, order] { chosen = order; }});
        }
        showList(m_shell, [&list] { return list; });
        return chosen;
    }

    void showMenu() {
        if (const auto order = choose(m_board->title(), learn::menuOrders(profile::Device::Keyboard,
                                                                          m_board->isEditing()))) {
            obey(*order, engine::currentTime());
        }
    }

    [[nodiscard]] int columnWidth() const {
        return std::min(m_shell.terminal.size().column, usualWidth) -
               2 * m_board->analysis().spec().rules.width - 5;
    }

    void add(std::string_view line, Ink ink = ink::plain) {
        m_shell.terminal.write(m_next, line, ink);
        ++m_next.row;
    }

    void drawWell() const {
        const coach::Moment& moment = m_board->analysis().here().moment;
        const WellText well(m_shell.terminal, originIn(m_shell.terminal), moment.well.width());
        well.drawFrame(ink::plain);
        const coach::Engine::Findings* const findings = m_board->findings();
        if (findings != nullptr && findings->candidates && !findings->candidates->empty()) {
            well.drawOutline(findings->candidates->front().line.front().piece);
        }
        if (const std::optional<rules::Game>& game = m_board->hand().game()) {
            well.drawGame(*game, /*withGhost=*/!m_board->isEditing());
        } else {
            well.drawStack(moment.well, /*isDim=*/false);
        }
        well.drawIncoming(moment.waiting + m_board->analysis().here().arriving());
        if (m_board->isEditing()) {
            well.drawCursor(m_board->cursor());
        }
    }

    /// A stroke stands where a bag ends.
    [[nodiscard]] std::string piecesInView() const {
        const std::optional<rules::Game>& game = m_board->hand().game();
        if (!game) {
            return "";
        }
        std::string text = piecesInViewOf(*game);
        const int inBag = m_board->previewsInBag();
        if (const auto inNextBag = std::ssize(game->previews()) - inBag;
            inBag > 0 && inNextBag > 0) {
            text.insert(text.end() - inNextBag, '|');
        }
        return text;
    }

    void addMoves() {
        constexpr int room = 7;
        const int end = m_next.row + room;
        for (const coach::Analysis::Row& row : m_board->rowsAround(room)) {
            const coach::Node& node = m_board->analysis().at(row.node);
            const coach::Caption caption = captionOf(m_board->analysis(), row);
            const std::string move = node.move
                                         ? fmt::format("{} {} ", node.moment.turn,
                                                       notation::letterOf(node.move->piece.kind))
                                         : "";
            add((row.node == m_board->analysis().place() ? "> " : "  ") +
                    std::string(std::min(row.depth, 4), '|') + move + caption.text,
                caption.tone == coach::Caption::Tone::Bad ? ink::alarm : ink::plain);
        }
        m_next.row = end;
    }

    void addEngine() {
        const coach::Engine::Findings* const findings = m_board->findings();
        if (findings == nullptr) {
            add(m_board->whyNoFindings(), ink::quiet);
            return;
        }
        int number = 0;
        for (const coach::Candidate& candidate :
             findings->candidates.value_or(std::vector<coach::Candidate>())) {
            ++number;
            add(fmt::format("{} {} · {}", number, verdictOn(candidate, number == 1),
                            candidate.reason),
                ink::strong);
            add("  " + lineTextOf(candidate), ink::quiet);
        }
        add(tr("Perfect clear"), ink::accent);
        add(findings->outlook ? textOf(*findings->outlook) : tr("Looking for one…"));
    }

    void addEditing() {
        using enum BoardOrder;
        add(fmt::format("{}: {}", labelOf(NextBrush), notation::letterOf(m_board->brush())),
            ink::accent);
        for (const BoardOrder order : {TypeQueue, NextHold, Chain, Combo, Waiting, Mirror}) {
            const std::optional<engine::Key> key =
                keyOf(order, profile::Device::Keyboard, true, m_shell.settings);
            add(fmt::format("{} {}", key ? nameOf(*key) : "", m_board->captionOf(order)));
        }
    }

    void drawHints() const {
        using enum BoardOrder;
        const std::vector<session::KeyHint> hints = learn::hintsFor(
            m_board->isEditing()
                ? std::vector{Paint, NextBrush, PutInPlay, Undo, More, EndEditing}
                : std::vector{More, Back, StepBack, StepOn, Edit, PlayOn, FirstLine, SecondLine,
                              ThirdLine, NextBranch, ToggleEngine, PerfectClears},
            profile::Device::Keyboard, m_board->isEditing(), m_shell.settings);
        const std::vector<std::string> lines =
            linesOf(hints, m_shell.terminal.size().column - originIn(m_shell.terminal).column - 1);
        m_shell.drawFooter(lines[0], lines[1]);
    }

    Shell& m_shell;
    std::shared_ptr<learn::Board> m_board;
    Spot m_next{};
    bool m_hasPlayedOn = false;
};

} // namespace

bool showBoard(Shell& shell, const learn::BoardMaker& board) {
    BoardPage page(shell, board(shell.learner));
    shell.run(page);
    return page.hasPlayedOn();
}

} // namespace console
