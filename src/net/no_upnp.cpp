// This file replaces upnp_mapping.cpp in a build without miniupnpc.

#include "net/port_mapping.hpp"

namespace net {

PortMapping::PortMapping(std::uint16_t /*port*/)
    : m_worker([](engine::Worker<Status>::Channel& channel) {
          channel.access([](Status& status) { status.kind = Status::Kind::NotBuiltIn; });
      }) {}

} // namespace net
