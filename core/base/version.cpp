#include "base/version.h"

namespace wsdg {

std::string_view programVersion() {
    return WSDG_VERSION;
}

}  // namespace wsdg
