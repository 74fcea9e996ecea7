#pragma once

#include "mr-page.h"
#include "mr-seat-choice.h"

G_BEGIN_DECLS

#define MR_TYPE_PLAYER_PAGE (mr_player_page_get_type ())

/* Asks who plays a seat: a person, a guest, or a character from its card. */
G_DECLARE_FINAL_TYPE (MrPlayerPage, mr_player_page, MR, PLAYER_PAGE, MrPage)

/* The cards say whom @person has beaten, unless that is NULL. */
MrPage *mr_player_page_new (MrSeatChoice *seat, const char *person);

G_END_DECLS
