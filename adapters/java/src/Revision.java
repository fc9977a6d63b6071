package harness;

import java.util.Map;

/** One of the SDK's two client APIs. build.sh registers those that the release has. */
interface Revision {
  String name();

  Client create(Order connect);

  /** Returns the JSON-RPC "code" or HTTP "status" that one of this API's exceptions shows. */
  Map<String, Object> details(Throwable error);
}
