/* Whole numbers from text. Not installed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether @text is decimal digits and nothing else, for a number from @lowest to @highest. If so,
 * that goes to @number, which may be NULL.
 *
 * Use it in place of g_ascii_string_to_unsigned() and _signed(). Those clear errno, set up the C
 * locale under a lock on their first call, and then take any errno for a parse error: so they
 * fail if another thread held that lock and the futex said EAGAIN. */
gboolean mr_parse_number (const char *text, guint64 lowest, guint64 highest, guint64 *number);
/* The same for the value of @option, such as "--seed", with an error that names it. An option
 * that was not given has a NULL @text, and leaves @number alone. */
gboolean mr_parse_number_option (const char *option,
                                 const char *text,
                                 guint64 lowest,
                                 guint64 highest,
                                 guint64 *number,
                                 GError **error);

G_END_DECLS
