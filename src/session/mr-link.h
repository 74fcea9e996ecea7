/* A seat's, or a watcher's, only way to the host: in this process, or across a network. */

#pragma once

#include "mr-hint.h"
#include "mr-match.h"
#include "mr-view.h"

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define MR_LINK_ERROR (mr_link_error_quark ())

typedef enum
{
  MR_LINK_ERROR_OUT_OF_TURN, /* not the turn in progress, or another seat's */
  MR_LINK_ERROR_NOT_ALLOWED,
} MrLinkError;

GQuark mr_link_error_quark (void);

typedef enum
{
  MR_REQUEST_PLAY,  /* @table */
  MR_REQUEST_DRAW,  /* draws, passes, or ends a turn after drawing; @table as it was given up */
  MR_REQUEST_DRAFT, /* @table is how the turn now lies; a refusal says it cannot stand */
  MR_REQUEST_HINT,
  MR_REQUEST_READY,  /* for the next round or, with @on once the match is over, a rematch */
  MR_REQUEST_PAUSE,  /* @on */
  MR_REQUEST_HOLD,   /* @on while the screen cannot show the turn yet, which stops its clock */
  MR_REQUEST_RETRY,  /* after a fault */
  MR_REQUEST_REACT,  /* @reaction */
  MR_REQUEST_DECIDE, /* @choice about @seat; only for a view that manages */
  MR_N_REQUESTS,
} MrRequestKind;

/* The first four kinds name their turn, so that a late or repeated one does no harm. */
typedef struct
{
  MrRequestKind kind;
  guint match; /* 0 for the one in progress */
  guint round;
  guint turn;
  gboolean has_table;
  MrTable table;
  gboolean on;
  MrReaction reaction;
  guint seat;
  MrAbsenceChoice choice;
} MrRequest;

/* Why a turn was not taken. */
typedef struct
{
  MrRuling *ruling; /* its code, its message, and marks on the table that was sent */
  MrTable fix;      /* a small change that would be accepted; empty if there is none */
} MrRefusal;

typedef struct
{
  MrRefusal refusal; /* with no ruling if the request was granted */
  MrHint *hint;
} MrReply;

MrReply *mr_reply_new (void);
void mr_reply_free (MrReply *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MrReply, mr_reply_free)

#define MR_TYPE_LINK (mr_link_get_type ())

/* Signal: "changed", when the view or the problem has. */
G_DECLARE_INTERFACE (MrLink, mr_link, MR, LINK, GObject)

struct _MrLinkInterface
{
  GTypeInterface parent_interface;

  MrView *(*get_view) (MrLink *self);
  MrReferee *(*get_referee) (MrLink *self);
  MrMatch *(*get_record) (MrLink *self);
  const char *(*get_problem) (MrLink *self);
  /* Returns an MrReply or an error through @task. */
  void (*send) (MrLink *self, const MrRequest *request, GTask *task);
  JsonNode *(*get_board) (MrLink *self);
  void (*keep_board) (MrLink *self, JsonNode *board);
};

/* Never NULL. Take a reference to keep it past the next change. */
MrView *mr_link_get_view (MrLink *self);
/* For arranging tiles in a draft. A guest's only stands in for the host's. */
MrReferee *mr_link_get_referee (MrLink *self);
/* For review and history. A guest's has only the finished rounds, and is NULL before the first. */
MrMatch *mr_link_get_record (MrLink *self);
/* A sentence while the host cannot be reached, else NULL. */
const char *mr_link_get_problem (MrLink *self);

/* By the time that the reply comes, the view shows what the request did. @callback may be NULL. */
void mr_link_send (MrLink *self,
                   const MrRequest *request,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data);
MrReply *mr_link_send_finish (MrLink *self, GAsyncResult *result, GError **error);

/* How the screen had laid its tiles out, kept with the match or the guest's seat; or NULL. */
JsonNode *mr_link_get_board (MrLink *self);
void mr_link_keep_board (MrLink *self, JsonNode *board);

/* For implementations. */
void mr_link_emit_changed (MrLink *self);
void mr_reply_return (MrReply *self, GTask *task);

G_END_DECLS
