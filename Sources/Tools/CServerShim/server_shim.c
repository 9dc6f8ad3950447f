#include "server_shim.h"

#include <civetweb.h>
#include <stdio.h>

#include "../../Base/CLibraries/Loading.h"

#define EACH_OF_CIVETWEB(DO) \
    DO(mg_disable_connection_keep_alive) DO(mg_get_header) DO(mg_get_request_info) DO(mg_get_server_ports) \
    DO(mg_init_library) DO(mg_read) DO(mg_start) DO(mg_write)
LOADED_LIBRARY(CivetWeb, LIBRARY_FILE("civetweb", "1"), EACH_OF_CIVETWEB)

static CivetWeb civet;
static ShapeRequestHandler handle;

bool shape_server_load(void) {
    if (!loadCivetWeb(&civet)) return false;
    civet.mg_init_library(0);
    return true;
}

// Every request ends here, so the library's own serving of files and programs is never reached.
static int begin_request(struct mg_connection *connection) {
    const struct mg_request_info *info = civet.mg_get_request_info(connection);
    const char *path = info->local_uri_raw ? info->local_uri_raw : "";
    handle(info->user_data, (ShapeRequest){connection, info->request_method, path, info->content_length});
    return 200;
}

int shape_server_start(int port, ShapeRequestHandler handler, void *context) {
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", port);
    // A connection holds a thread, and a browser opens six.
    const char *options[] = {
        "listening_ports", address, "num_threads", "48", "enable_keep_alive", "yes", "keep_alive_timeout_ms", "5000",
        "request_timeout_ms", "10000", "max_request_size", "32768", "tcp_nodelay", "1", NULL,
    };
    handle = handler;
    struct mg_context *server = civet.mg_start(&(struct mg_callbacks){.begin_request = begin_request}, context, options);
    struct mg_server_port listening;
    return server && civet.mg_get_server_ports(server, 1, &listening) == 1 ? listening.port : 0;
}

const char *shape_server_header(ShapeRequest request, const char *name) {
    return civet.mg_get_header(request.connection, name);
}

bool shape_server_read(ShapeRequest request, void *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        int got = civet.mg_read(request.connection, (char *)bytes + done, count - done);
        if (got <= 0) return false;
        done += (size_t)got;
    }
    return true;
}

bool shape_server_write(ShapeRequest request, const void *bytes, size_t count) {
    return count == 0 || (size_t)civet.mg_write(request.connection, bytes, count) == count;
}

void shape_server_hang_up(ShapeRequest request) { civet.mg_disable_connection_keep_alive(request.connection); }
