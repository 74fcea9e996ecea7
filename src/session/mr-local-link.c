/* The link of a person, or a watcher, at the host's own screen. */

#include "mr-host-private.h"

#define MR_TYPE_LOCAL_LINK (mr_local_link_get_type ())
G_DECLARE_FINAL_TYPE (MrLocalLink, mr_local_link, MR, LOCAL_LINK, GObject)

struct _MrLocalLink
{
  GObject parent_instance;

  MrHost *host;
  int seat;
  MrView *view;
};

static MrView *
get_view (MrLink *link)
{
  MrLocalLink *self = MR_LOCAL_LINK (link);

  if (self->view == NULL || self->view->serial != self->host->serial)
    {
      g_clear_pointer (&self->view, mr_view_unref);
      self->view = mr_host_make_view (self->host, self->seat, TRUE, NULL);
    }
  return self->view;
}

static MrReferee *
get_referee (MrLink *link)
{
  return mr_host_get_referee (MR_LOCAL_LINK (link)->host, MR_LOCAL_LINK (link)->seat);
}

static MrMatch *
get_record (MrLink *link)
{
  return MR_LOCAL_LINK (link)->host->match;
}

static void
send_request (MrLink *link, const MrRequest *request, GTask *task)
{
  MrAsker asker = { MR_LOCAL_LINK (link)->seat, TRUE, NULL };

  mr_host_answer (MR_LOCAL_LINK (link)->host, &asker, request, task);
}

static JsonNode *
get_board (MrLink *link)
{
  return MR_LOCAL_LINK (link)->host->board;
}

static void
keep_board (MrLink *link, JsonNode *board)
{
  MrHost *host = MR_LOCAL_LINK (link)->host;

  g_clear_pointer (&host->board, json_node_unref);
  host->board = json_node_ref (board);
  mr_host_queue_save (host);
}

static void
link_init (MrLinkInterface *interface)
{
  interface->get_view = get_view;
  interface->get_referee = get_referee;
  interface->get_record = get_record;
  interface->send = send_request;
  interface->get_board = get_board;
  interface->keep_board = keep_board;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MrLocalLink,
                               mr_local_link,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (MR_TYPE_LINK, link_init))

static void
mr_local_link_finalize (GObject *object)
{
  MrLocalLink *self = MR_LOCAL_LINK (object);

  g_clear_pointer (&self->view, mr_view_unref);
  g_clear_object (&self->host);
  G_OBJECT_CLASS (mr_local_link_parent_class)->finalize (object);
}

static void
mr_local_link_class_init (MrLocalLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_local_link_finalize;
}

static void
mr_local_link_init (MrLocalLink *self)
{
}

MrLink *
mr_host_new_link (MrHost *host, int seat)
{
  MrLocalLink *self = g_object_new (MR_TYPE_LOCAL_LINK, NULL);

  self->host = g_object_ref (host);
  self->seat = seat;
  g_signal_connect_object (host, "changed", G_CALLBACK (mr_link_emit_changed), self,
                           G_CONNECT_SWAPPED);
  return MR_LINK (self);
}
