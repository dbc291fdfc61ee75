#include "net/tls_connection.hpp"

#include "net/tls_key.hpp"
#include "replay/format/bytes.hpp"

#include <asio/connect.hpp>
#include <asio/post.hpp>
#include <asio/write.hpp>

namespace net {
namespace {

using asio::ip::tcp;

/// A frame is its kind in one byte, the length of its contents in these, and the contents.
constexpr int bytesOfLength = 3;

} // namespace

TlsConnection::TlsConnection(tcp::socket socket, asio::ssl::context& context, Side side,
                             std::string wantedKey)
    : m_stream(std::move(socket), context), m_lingering(m_stream.get_executor()), m_side(side),
      m_wantedKey(std::move(wantedKey)) {
    m_stream.set_verify_mode(asio::ssl::verify_peer | asio::ssl::verify_fail_if_no_peer_cert);
    // No authority vouches for a player, so only the key counts. TLS itself checks that whoever
    // shows a key holds it.
    m_stream.set_verify_callback([this](bool /*isVouchedFor*/, asio::ssl::verify_context& chain) {
        m_shownKey = fingerprintOf(X509_STORE_CTX_get0_cert(chain.native_handle()));
        return m_wantedKey.empty() || m_shownKey == m_wantedKey;
    });
}

void TlsConnection::call(const std::vector<tcp::endpoint>& endpoints) {
    m_stage = Stage::Opening;
    m_heardAt = engine::currentTime();
    asio::async_connect(
        m_stream.next_layer(), endpoints,
        [self = shared_from_this()](asio::error_code error, const tcp::endpoint& /*reached*/) {
            if (error) {
                self->end(error == asio::error::connection_refused ? Goodbye::NobodyListens
                                                                   : Goodbye::NoAnswer);
            } else if (self->m_stage == Stage::Opening) {
                self->shakeHands();
            }
        });
}

void TlsConnection::end(Goodbye reason) {
    if (m_stage != Stage::Leaving && m_stage != Stage::Closed) {
        m_events.emplace_back(reason);
    }
    m_stage = Stage::Closed;
    m_lingering.cancel();
    asio::error_code ignored;
    m_stream.next_layer().close(ignored);
}

std::optional<LinkEvent> TlsConnection::poll() {
    if (m_stage == Stage::New && m_side == Side::Listener) {
        shakeHands();
    }
    if (m_events.empty()) {
        m_bytesUntaken = 0;
        read();
        watchTime();
    }
    if (m_events.empty()) {
        return std::nullopt;
    }
    LinkEvent event = std::move(m_events.front());
    m_events.pop_front();
    return event;
}

/// Closing at once could destroy the goodbye on its way, so the other end gets a moment to close.
void TlsConnection::drop(Goodbye reason) {
    const bool isOpen = m_stage == Stage::Open;
    if (isOpen) {
        put(Frame::Goodbye, std::string(1, static_cast<char>(reason)));
        m_stage = Stage::Leaving;
        m_lingering.expires_after(std::chrono::seconds(2));
        m_lingering.async_wait([self = shared_from_this()](asio::error_code /*cancelled*/) {
            self->end(Goodbye::Left);
        });
        read();
    } else if (m_stage != Stage::Leaving) {
        m_stage = Stage::Leaving;
        end(reason);
    }
}

engine::Millis TlsConnection::silence() const {
    return engine::elapsed(m_heardAt, engine::currentTime());
}

void TlsConnection::shakeHands() {
    m_stage = Stage::Opening;
    asio::error_code ignored;
    m_stream.next_layer().set_option(tcp::no_delay(true), ignored);
    // Otherwise the system would keep megabytes for someone who does not read.
    m_stream.next_layer().set_option(tcp::socket::send_buffer_size(longestMessage), ignored);

    const auto role =
        m_side == Side::Caller ? asio::ssl::stream_base::client : asio::ssl::stream_base::server;
    m_stream.async_handshake(role, [this, self = shared_from_this()](asio::error_code error) {
        if (error) {
            const bool isWrongKey =
                !m_shownKey.empty() && !m_wantedKey.empty() && m_shownKey != m_wantedKey;
            // A server that has no place for a caller hangs up before it has said anything.
            end(isWrongKey ? Goodbye::WrongKey : Goodbye::ServerFull);
        } else if (m_stage == Stage::Opening) {
            m_stage = Stage::Open;
            m_peerKey = m_shownKey;
            m_heardAt = engine::currentTime();
            m_events.emplace_back(Connected{});
            read();
        }
    });
}

/// The listener pings and the caller answers, so each hears the other even in a quiet lobby.
void TlsConnection::watchTime() {
    constexpr engine::Millis longestOpening = 5000;
    constexpr engine::Millis betweenPings = 2000;
    const engine::Millis now = engine::currentTime();
    const engine::Millis quiet = engine::elapsed(m_heardAt, now);
    if (m_stage == Stage::Opening && quiet > longestOpening) {
        end(Goodbye::NoAnswer);
    } else if (m_stage == Stage::Open && quiet > longestSilence) {
        end(Goodbye::Silence);
    }
    const bool isDue = !m_pingedAt || engine::elapsed(*m_pingedAt, now) >= betweenPings;
    if (m_stage == Stage::Open && m_side == Side::Listener && isDue && !m_awaitsPong) {
        m_pingedAt = now;
        m_awaitsPong = true;
        put(Frame::Ping);
    }
}

// NOLINTBEGIN(misc-no-recursion): a handler starts the next read or write, and has returned before
// that ends.
void TlsConnection::read() {
    const bool listens = m_stage == Stage::Open || m_stage == Stage::Leaving;
    if (!listens || m_isReading || m_bytesUntaken > longestMessage) {
        return;
    }
    m_isReading = true;
    m_stream.async_read_some(asio::buffer(m_chunk), [this, self = shared_from_this()](
                                                        asio::error_code error, std::size_t size) {
        m_isReading = false;
        if (error) {
            end(Goodbye::Silence);
            return;
        }
        m_heardAt = engine::currentTime();
        m_bytesUntaken += size;
        m_arrived.append(m_chunk.data(), size);
        takeFrames();
        read();
    });
}

void TlsConnection::takeFrames() {
    constexpr std::size_t headSize = 1 + bytesOfLength;
    std::string_view rest = m_arrived;
    while (m_stage == Stage::Open && rest.size() >= headSize) {
        const std::uint64_t length = replay::ByteReader(rest.substr(1)).fixed(bytesOfLength);
        if (length > longestMessage) {
            refuse();
        } else if (rest.size() < headSize + length) {
            break;
        } else {
            take(static_cast<Frame>(rest.front()), rest.substr(headSize, length));
            rest.remove_prefix(headSize + length);
        }
    }
    m_arrived.erase(0, m_arrived.size() - rest.size());
}

void TlsConnection::take(Frame frame, std::string_view contents) {
    if (frame == Frame::Message) {
        m_events.emplace_back(std::string(contents));
    } else if (frame == Frame::Ping && m_side == Side::Caller && backlog() < longestMessage) {
        put(Frame::Pong);
    } else if (frame == Frame::Pong && m_awaitsPong) {
        m_awaitsPong = false;
        m_roundTrip = engine::elapsed(m_pingedAt.value_or(m_heardAt), m_heardAt);
    } else if (frame == Frame::Goodbye && contents.size() == 1) {
        const auto reason = static_cast<Goodbye>(contents.front());
        end(reason < Goodbye::NoAnswer ? reason : Goodbye::Left);
    } else {
        refuse();
    }
}

void TlsConnection::refuse() {
    m_events.emplace_back(Goodbye::Malformed);
    drop(Goodbye::Malformed);
}

void TlsConnection::put(Frame frame, std::string_view contents) {
    if (m_stage != Stage::Open) {
        return;
    }
    // The write begins only when Asio next runs, so all frames until then share one packet.
    if (backlog() == 0) {
        asio::post(m_stream.get_executor(), [self = shared_from_this()] { self->write(); });
    }
    m_waiting += static_cast<char>(frame);
    replay::putFixed(m_waiting, contents.size(), bytesOfLength);
    m_waiting += contents;
}

/// A failure is left for the read to report, since a goodbye may be waiting there.
void TlsConnection::write() {
    m_writing = std::exchange(m_waiting, {});
    if (m_writing.empty()) {
        return;
    }
    asio::async_write(m_stream, asio::buffer(m_writing),
                      [self = shared_from_this()](asio::error_code error, std::size_t /*size*/) {
                          if (!error) {
                              self->write();
                          }
                      });
}
// NOLINTEND(misc-no-recursion)

} // namespace net
