/* The page for guests in a browser. */

#pragma once

#include "mr-http.h"

G_BEGIN_DECLS

/* Answers a GET outside the protocol, or returns FALSE if there is nothing at its path. */
gboolean mr_guest_page_answer (MrExchange *exchange);

G_END_DECLS
