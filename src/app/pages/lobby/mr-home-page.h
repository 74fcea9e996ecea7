#pragma once

#include "mr-page.h"
#include "mr-view.h"

G_BEGIN_DECLS

#define MR_TYPE_HOME_PAGE (mr_home_page_get_type ())

/* The front door: Continue or Play in one press, and the ways to everything else. */
G_DECLARE_FINAL_TYPE (MrHomePage, mr_home_page, MR, HOME_PAGE, MrPage)

/* @view is that of the unfinished match beneath this page, or NULL. */
MrPage *mr_home_page_new (MrView *view);

G_END_DECLS
