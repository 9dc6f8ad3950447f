// The HTTP server of CivetWeb. The library is loaded when a server starts, so that no other command pays for it.
#pragma once
#include <stdbool.h>
#include <stddef.h>

/// It lives until its handler returns. The body has not been read yet.
typedef struct {
    void *_Nonnull connection;
    const char *_Nonnull method;
    /// Decoded, with no query.
    const char *_Nonnull path;
    /// -1 if the client did not give one.
    long long length;
} ShapeRequest;

/// It runs on one of the server's threads, whose stack is small.
typedef void (*ShapeRequestHandler)(void *_Nonnull context, ShapeRequest request);

/// False if the library is not installed.
bool shape_server_load(void);

/// Listens on 127.0.0.1 until the process ends. Gives the port, which the system chooses for 0, or 0 on failure.
int shape_server_start(int port, ShapeRequestHandler _Nonnull handler, void *_Nonnull context);

const char *_Nullable shape_server_header(ShapeRequest request, const char *_Nonnull name);

/// False if the client has gone, or has stopped sending.
bool shape_server_read(ShapeRequest request, void *_Nullable bytes, size_t count);
bool shape_server_write(ShapeRequest request, const void *_Nullable bytes, size_t count);

/// Ends the connection after this request, whose body is then left unread.
void shape_server_hang_up(ShapeRequest request);
