#pragma once

#include "mr-page.h"

G_BEGIN_DECLS

#define MR_TYPE_JOIN_PAGE (mr_join_page_get_type ())

/* Joins a table by its link or from those nearby, and leads to hosting one. */
G_DECLARE_FINAL_TYPE (MrJoinPage, mr_join_page, MR, JOIN_PAGE, MrPage)

MrPage *mr_join_page_new (void);
/* Fills in the form and joins. With no @name, the last one is used. */
void mr_join_page_join (MrJoinPage *self, const char *invitation, const char *name);

G_END_DECLS
