#include "engine/sys/paths.hpp"
#include "engine/sys/text.hpp"
#include "profile/history/history.hpp"
#include "profile/history/replay_files.hpp"
#include "profile/option_text.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "session/imports.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <functional>

namespace screens {
namespace {

std::vector<engine::Path> replaysInDownloads() try {
    // A folder of any size must open at once, and nobody scrolls further than this.
    constexpr std::size_t mostLookedAt = 500;
    std::vector<engine::Path> files = session::entriesOf(engine::userDownloadFolder());
    files.resize(std::min(files.size(), mostLookedAt));
    std::erase_if(files, std::not_fn(importing::resemblesReplay));
    return files;
} catch (const std::runtime_error&) {
    return {}; // Not everybody has such a folder.
}

/// Lists the replays of other games in the Downloads folder, and imports those or any others.
class ImportScreen final : public PageScreen {
public:
    ImportScreen(Services& services, const Route& back, const std::optional<Event>& offer)
        : PageScreen(services, tr("Import"), back), m_offer(offer) {}

    std::optional<Route> handle(const Event& event) override {
        if (asksToPaste(event)) {
            services().window.requestPaste();
        } else if (isWorking() && !hasOverlay() && menuEventOf(event).isPress(Key::Escape)) {
            stop();
            return std::nullopt;
        }
        take(event);
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (m_offer) {
            take(*std::exchange(m_offer, std::nullopt));
        }
        if (hasOverlay() || !isWorking()) {
            return std::nullopt;
        }
        try {
            workOnce();
        } catch (const engine::FileError& error) {
            note(withoutFolder(error.what()), theme().danger);
            m_read.reset();
        }
        return isWorking() ? std::nullopt : finish();
    }

    [[nodiscard]] Millis idleTime() const override {
        return isWorking() && !hasOverlay() ? 1 : engine::forever;
    }

    [[nodiscard]] bool takesFiles() const override { return true; }

private:
    static constexpr float pitch = 36;

    struct Line {
        std::string text;
        engine::Colour colour;
    };

    /// What has happened since the work last began.
    struct Batch {
        int added = 0;
        int known = 0;
        std::vector<Line> lines{};
        std::optional<session::StoredImport> last{};
        /// The player has said that a match is not theirs, and is not asked about the rest.
        bool isOfOthers = false;
    };

    [[nodiscard]] bool isWorking() const { return !m_queue.isEmpty() || m_text || m_read; }

    void take(const Event& event) {
        if (const auto* const dropped = event.as<engine::FilesDropped>()) {
            enqueue(dropped->paths);
        } else if (const auto* const pasted = event.as<engine::TextPasted>()) {
            const std::vector<engine::Path> paths = engine::pathsIn(pasted->text);
            if (!paths.empty() && paths.front().is_absolute()) {
                enqueue(paths);
            } else {
                enqueue({});
                m_text = pasted->text;
            }
        }
    }

    void enqueue(const std::vector<engine::Path>& paths) {
        if (!isWorking()) {
            m_batch = {};
        }
        for (const engine::Path& path : paths) {
            m_queue.add(path);
        }
    }

    void workOnce() {
        if (m_read) {
            storeOrAsk(*m_read);
        } else if (m_text) {
            m_origin = engine::pathOf(tr("The pasted text"));
            m_read = session::recordingIn(*std::exchange(m_text, std::nullopt), m_origin);
        } else {
            m_origin = m_queue.front();
            if (m_queue.takeFront()) {
                m_read = session::readRecording(m_origin);
            }
        }
    }

    void storeOrAsk(const importing::Recording& recording) {
        const profile::Settings& settings = services().profile.settings();
        const std::optional<rules::Seat> seat =
            m_answer ? m_answer : session::ownSeatIn(recording, settings);
        m_answer.reset();
        if (!seat && settings.nameElsewhere().empty() && !m_batch.isOfOthers) {
            ask(recording.names);
            return;
        }
        const session::StoredImport stored = session::storeImport(
            services().profile.home(), recording, {seat.value_or(0), seat.has_value()}, m_origin);
        ++(stored.isNew ? m_batch.added : m_batch.known);
        const std::string name = m_origin.filename().string();
        note(stored.isNew ? tr("{}: added", name) : tr("{}: there already", name), theme().text);
        for (const std::string& omission : recording.omissions) {
            note(name + ": " + omission, theme().gold);
        }
        m_batch.last = stored;
        m_read.reset();
    }

    void ask(const std::vector<std::string>& names) {
        const auto answer = [this](std::optional<rules::Seat> seat, const std::string& name) {
            m_answer = seat;
            m_batch.isOfOthers = !seat;
            if (const auto value = profile::parseSetting(Setting::NameElsewhere, name).value) {
                services().profile.set(Setting::NameElsewhere, *value);
            }
        };
        Actions actions;
        for (rules::Seat seat = 0; seat < std::ssize(names); ++seat) {
            actions.push_back(closing(engine::printable(names[seat], profile::maxNameLength),
                                      [answer, seat, name = names[seat]] { answer(seat, name); }));
        }
        actions.push_back(closing(tr("Neither"), [answer] { answer(std::nullopt, ""); }));
        services().log("import asks");
        openOverlay({.title = tr("Which one is you?"),
                     .text = tr("You are asked only once. The name can be changed in the options."),
                     .actions = actions,
                     .back = closing(tr("Stop"), [this] { stop(); })});
    }

    void stop() {
        m_queue = {};
        m_text.reset();
        m_read.reset();
        note(tr("Stopped. What was added stays."), theme().gold);
    }

    /// One game that came without a word to say about it is opened at once.
    std::optional<Route> finish() {
        m_queue = {};
        services().log("import done");
        if (m_batch.lines.empty()) {
            note(tr("There is no replay of TETR.IO or Jstris there."), theme().gold);
        }
        if (m_batch.added > 0) {
            services().memory.records.hasChosenRanking = false;
        }
        if (m_batch.lines.size() > 1 || !m_batch.last) {
            return std::nullopt;
        }
        if (!m_batch.last->isNew) {
            services().tell(m_batch.lines.front().text);
        }
        try {
            return routes::pastGame(profile::glanceAt(m_batch.last->file),
                                    profile::verifyReplay(m_batch.last->file), backRoute());
        } catch (const engine::FileError& error) {
            note(error.what(), theme().danger);
            return std::nullopt;
        }
    }

    [[nodiscard]] std::string withoutFolder(std::string_view message) const {
        const std::string path = m_origin.string();
        return message.starts_with(path)
                   ? m_origin.filename().string() + std::string(message.substr(path.size()))
                   : std::string(message);
    }

    void note(std::string_view text, engine::Colour colour) {
        constexpr std::size_t mostLines = 30;
        m_batch.lines.insert(m_batch.lines.begin(), {engine::printable(text, 300), colour});
        // Trouble is kept in view, and the lines of games that came in make room for it.
        std::ranges::stable_partition(
            m_batch.lines, [this](const Line& line) { return line.colour != theme().text; });
        m_batch.lines.resize(std::min(m_batch.lines.size(), mostLines));
    }

    void build() override {
        std::tie(m_listCard, m_workCard) = split(body(), 0.5F, body().height * 0.5F);
        Rect rest = view::insideTitledCard(m_listCard);
        const std::vector<Rect> buttons = view::gridIn(view::cutBottom(rest, 44, 8), 3, 3, 8);
        const auto pageLength = static_cast<std::size_t>(std::max(rest.height / pitch, 1.0F));
        const std::size_t end = std::min(m_first + pageLength, m_downloads.size());
        for (std::size_t index = m_first; index < end; ++index) {
            addFile(m_downloads[index], view::inset(view::cutTop(rest, pitch), -10, 0));
        }
        addButton(pasting(), buttons[0]);
        if (m_downloads.size() > 1) {
            addButton(staying(tr("Import all"), [this] { enqueue(m_downloads); }), buttons[1]);
        }
        if (m_downloads.size() > pageLength) {
            addMore(buttons[2], m_first, pageLength, m_downloads.size());
        }
    }

    void addFile(const engine::Path& file, const Rect& bounds) {
        const auto paint = [this, name = engine::printable(file.filename().string())](
                               Canvas& canvas, const Rect& row, bool focused) {
            if (focused) {
                drawRowFocus(canvas, art(), row);
            }
            const engine::TextStyle style = art().plain(16).in(theme().text);
            view::drawLine(canvas, shortenedTo(row.width - 20, name, style),
                           view::inset(row, 10, 0), style);
        };
        addTile(staying(tr("Import"), [this, file] { enqueue({file}); }), bounds, paint);
    }

    void drawBody(Canvas& canvas) const override {
        const Rect list = drawTitledCard(canvas, art(), m_listCard, tr("In your Downloads folder"));
        if (m_downloads.empty()) {
            view::drawParagraph(canvas, tr("There is no replay of TETR.IO or Jstris there."), list,
                                art().plain(16));
        }
        Rect rest = drawTitledCard(canvas, art(), m_workCard, tr("From TETR.IO and Jstris"));
        if (!isWorking() && m_batch.lines.empty()) {
            view::drawParagraph(
                canvas,
                tr("Choose a replay, drop files or a folder on this window, or paste a path or a "
                   "code. Your files stay as they are, and imported games are never ranked."),
                rest, art().plain(18).in(theme().text));
            return;
        }
        view::drawLine(canvas, tr("Added: {} · There already: {}", m_batch.added, m_batch.known),
                       view::cutTop(rest, 32, 6), art().strong(22));
        drawMeter(canvas, art(), view::cutTop(rest, 8, 14), static_cast<float>(m_queue.progress()));
        for (const Line& line : m_batch.lines) {
            const engine::TextStyle style = art().plain(15).in(line.colour);
            if (view::paragraphHeight(line.text, rest.width, style) <= rest.height) {
                view::flowParagraph(canvas, line.text, rest, style, 6);
            }
        }
    }

    [[nodiscard]] view::Hints formHints() const override {
        return isWorking() ? view::Hints{{{backCap(services())}, tr("Stop")}}
                           : PageScreen::formHints();
    }

    /// This is the drop or the paste that led here, until it has been taken.
    std::optional<Event> m_offer;
    std::vector<engine::Path> m_downloads = replaysInDownloads();
    /// This is the index of the first download on the page.
    std::size_t m_first = 0;

    session::ImportQueue m_queue;
    std::optional<std::string> m_text;
    /// This game has been simulated, and is still to be stored.
    std::optional<importing::Recording> m_read;
    engine::Path m_origin;
    std::optional<rules::Seat> m_answer;
    Batch m_batch;

    Rect m_listCard;
    Rect m_workCard;
};

} // namespace

Route routes::importer(const Route& back, const std::optional<Event>& offer) {
    return {"import", [back, offer](Services& services) {
                services.current.leave();
                return std::make_unique<ImportScreen>(services, back, offer);
            }};
}

} // namespace screens
