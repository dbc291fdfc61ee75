#include "engine/sys/text.hpp"
#include "net/port_mapping.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <algorithm>
#include <array>

namespace net {
namespace {

using Status = PortMapping::Status;

constexpr std::chrono::seconds lease{600};

class Router {
public:
    Router() {
        constexpr int searchMilliseconds = 2000;
        constexpr int hops = 2;
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
            upnpDiscover(searchMilliseconds, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0, hops,
                         nullptr),
            freeUPNPDevlist);
        const auto size = static_cast<int>(m_inside.size());

        // A router that is found but offline is still asked for its address, which tells what is
        // wrong.
#if MINIUPNPC_API_VERSION >= 18
        const int found =
            UPNP_GetValidIGD(devices.get(), &m_urls, &m_data, m_inside.data(), size, nullptr, 0);
        m_isFound = found >= 1 && found <= 3;
#else
        const int found = UPNP_GetValidIGD(devices.get(), &m_urls, &m_data, m_inside.data(), size);
        m_isFound = found == 1 || found == 2;
#endif
    }

    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() {
        FreeUPNPUrls(&m_urls);
    }

    /// Tries `outsidePort` first, and then the next few if other machines have taken it.
    [[nodiscard]] Status open(std::uint16_t port, std::uint16_t outsidePort) const {
        constexpr int portIsTaken = 718;
        constexpr int onlyPermanentLeases = 725;
        constexpr int mostPorts = 10;
        std::array<char, 64> host{};
        if (!m_isFound || UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype,
                                                    host.data()) == UPNPCOMMAND_HTTP_ERROR) {
            return {Status::Kind::NoRouter};
        }
        if (!Address{host.data()}.isPublic()) {
            return {Status::Kind::NoPublicAddress};
        }
        int error = portIsTaken;
        for (int tried = 0; tried < mostPorts && error == portIsTaken; ++tried) {
            const Address outside{host.data(),
                                  static_cast<std::uint16_t>(std::min(outsidePort + tried, 65535))};
            error = add(port, outside.port, lease);
            if (error == onlyPermanentLeases) {
                error = add(port, outside.port, std::chrono::seconds(0));
            }
            if (error == UPNPCOMMAND_SUCCESS) {
                return {Status::Kind::Open, outside};
            }
        }
        const char* const reason = strupnperror(error);
        return {Status::Kind::Refused, {}, reason == nullptr ? std::to_string(error) : reason};
    }

    void close(std::uint16_t port) const {
        UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype,
                               std::to_string(port).c_str(), "TCP", nullptr);
    }

private:
    [[nodiscard]] int add(std::uint16_t port, std::uint16_t outsidePort,
                          std::chrono::seconds span) const {
        return UPNP_AddPortMapping(m_urls.controlURL, m_data.first.servicetype,
                                   std::to_string(outsidePort).c_str(),
                                   std::to_string(port).c_str(), m_inside.data(), "Ninewell", "TCP",
                                   nullptr, std::to_string(span.count()).c_str());
    }

    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, 64> m_inside{};
    bool m_isFound = false;
};

void keepOpen(std::uint16_t port, engine::Worker<Status>::Channel& channel) {
    const Router router;
    std::optional<std::uint16_t> opened;
    for (bool goesOn = true; goesOn;) {
        const Status now = router.open(port, opened.value_or(port));
        channel.access([&now](Status& status) { status = now; });
        if (now.kind == Status::Kind::Open) {
            opened = now.outside.port;
        }
        goesOn = opened && channel.awaitPost(lease / 3);
    }

    // A mapping that was refused is somebody else's, and must stay.
    if (opened) {
        router.close(*opened);
    }
}

} // namespace

PortMapping::PortMapping(std::uint16_t port)
    : m_worker([port](engine::Worker<Status>::Channel& channel) { keepOpen(port, channel); }) {}

} // namespace net
