#include "replay/recorder.hpp"

#include "replay/blocks.hpp"
#include "replay/fingerprint.hpp"

#include <algorithm>
#include <utility>

namespace replay {
namespace {

/// For a piece that is moved about and never locks.
constexpr std::size_t mostPending = 4096;
constexpr std::size_t mostBytes = (maxMebibytes << 20) - 2 * mostPending;

bool deservesBlock(const rules::Event& event) {
    return std::holds_alternative<rules::Locked>(event) ||
           std::holds_alternative<rules::Ended>(event) ||
           std::holds_alternative<rules::Rewound>(event);
}

} // namespace

Recorder::Recorder(const Header& header)
    : m_header(header), m_timeline(header.spec, header.handling, header.coaching),
      m_kind(header.kind), m_bytes(openingOf(header)) {}

Recorder::Recorder(const Rerun& ended)
    : m_header(ended.replay()->header), m_timeline(ended.timeline()), m_kind(ended.result().kind),
      m_bytes(ended.replay()->bytes), m_lastRecordAt(ended.time()) {}

void Recorder::letPass(rules::Time span, rules::Events& events) {
    const std::size_t first = events.size();
    m_timeline.letPass(span, events);
    flushIfDue(events, first);
}

void Recorder::make(const rules::Move& move, rules::Events& events) {
    if (changesNothing(move, m_timeline.game())) {
        return;
    }
    const std::size_t first = events.size();
    add(move);
    m_timeline.make(move, events);
    flushIfDue(events, first);
}

void Recorder::noteAssistance() {
    if (m_kind == Kind::Game && !m_timeline.game().isOver()) {
        m_kind = Kind::Practice;
        add(Assisted{});
        flush();
    }
}

void Recorder::flush() {
    if (!m_pending.empty() || m_timeline.elapsed() > m_lastRecordAt) {
        add(Check{replay::fingerprintOf(m_timeline.game())});
        append(BlockType::Records, std::exchange(m_pending, {}));
    }
}

void Recorder::seal(std::string name) {
    flush();
    std::string contents;
    put(contents, Seal{result(), std::move(name)});
    append(BlockType::Seal, contents);
}

void Recorder::add(const decltype(Record::what)& what) {
    const rules::Time now = m_timeline.elapsed();
    put(m_pending, Record{now - std::exchange(m_lastRecordAt, now), what});
}

void Recorder::flushIfDue(const rules::Events& events, std::size_t first) {
    if (m_pending.size() > mostPending ||
        std::ranges::any_of(std::span(events).subspan(first), deservesBlock)) {
        flush();
    }
}

void Recorder::append(BlockType type, std::string_view contents) {
    m_full = m_full || m_bytes.size() > mostBytes || m_timeline.elapsed() > longestPlay ||
             m_timeline.snapshotsMade() > mostSnapshots;
    if (m_full) {
        return;
    }
    m_bytes += blockOf(static_cast<char>(type) + std::string(contents));
    if (m_listener) {
        m_listener(m_bytes);
    }
}

Recorder branchOff(const Rerun& source, std::int64_t startedAt) {
    Header header = source.replay()->header;
    header.kind = Kind::Practice;
    header.spec.flags.allowsUndo = true;
    header.startedAt = startedAt;
    Recorder recorder(header);
    rules::Events events;
    for (ByteReader reader(source.played()); !reader.rest().empty(); events.clear()) {
        const Record record = takeRecord(reader);
        recorder.letPass(record.wait, events);
        if (const auto* const move = std::get_if<rules::Move>(&record.what)) {
            recorder.make(*move, events);
        }
    }
    recorder.letPass(source.time() - recorder.timeline().elapsed(), events);
    if (recorder.timeline().game().isOver()) {
        recorder.make(rules::Undo{}, events);
    }
    recorder.flush();
    return recorder;
}

} // namespace replay
