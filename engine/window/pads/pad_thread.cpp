#include "engine/window/pads/pad_thread.hpp"

#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"

#include <algorithm>
#include <utility>

namespace engine {

PadThread::PadThread(std::function<void()> wake) {
    m_thread.access([&wake](Mailbox& mailbox) { mailbox.wake = std::move(wake); });
}

PadThread::~PadThread() {
    // The thread may outlast what that function refers to.
    m_thread.access([](Mailbox& mailbox) { mailbox.wake = [] {}; });
}

void PadThread::start() {
    if (!m_thread.access([](const Mailbox& mailbox) { return mailbox.isStarted; })) {
        m_thread.post([](Mailbox& mailbox) { mailbox.isStarted = true; });
    }
}

void PadThread::setFocused(bool focused) {
    m_thread.post([focused](Mailbox& mailbox) { mailbox.focused = focused; });
}

void PadThread::setDeadZone(float share) {
    m_thread.access([share](Mailbox& mailbox) { mailbox.deadZone = share; });
}

void PadThread::readMappings(const Path& file) {
    m_thread.post([&file](Mailbox& mailbox) { mailbox.mappingsToRead = file; });
}

void PadThread::collectEvents(EventQueue& events) {
    m_thread.access([&events](Mailbox& mailbox) { mailbox.events.moveTo(events); });
}

std::vector<std::string> PadThread::takeNotices() {
    return m_thread.access([](Mailbox& mailbox) {
        std::vector<std::string> notices = std::exchange(mailbox.fileErrors, {});
        for (const UnknownPad& pad : std::exchange(mailbox.unknownPads, {})) {
            notices.push_back(tr("The gamepad \"{}\" is unknown. To use it, add a line for {} to "
                                 "gamecontrollerdb.txt, as the manual explains.",
                                 printable(pad.name, 60), pad.guid));
        }
        return notices;
    });
}

void PadThread::serve(Worker<Mailbox>::Channel& channel) {
    while (!channel.access([](const Mailbox& mailbox) { return mailbox.isStarted; })) {
        if (!channel.awaitPost()) {
            return;
        }
    }
    Gamepads pads;
    bool focused = true;
    do {
        std::optional<Path> mappings;
        channel.access([&](Mailbox& mailbox) {
            focused = mailbox.focused;
            pads.setDeadZone(mailbox.deadZone);
            mappings.swap(mailbox.mappingsToRead);
        });

        std::vector<std::string> errors;
        if (mappings) {
            errors = pads.readMappings(*mappings);
        }
        EventQueue events(0);
        pads.poll(focused, currentTime(), events);
        const std::vector<UnknownPad> unknown = pads.takeUnknown();
        if (events.isEmpty() && unknown.empty() && errors.empty()) {
            continue;
        }
        channel.access([&](Mailbox& mailbox) {
            events.moveTo(mailbox.events);
            std::ranges::copy(unknown, std::back_inserter(mailbox.unknownPads));
            std::ranges::move(errors, std::back_inserter(mailbox.fileErrors));
            mailbox.wake();
        });
    } while (channel.awaitPost(std::chrono::milliseconds(pads.interval(focused))));
}

} // namespace engine
