/* Every dialog whose class depends on the version of GTK or libadwaita.
 *
 * @parent is any widget in the window. All text is plain. A callback is given @parent back, and is
 * skipped if @parent has left the window meanwhile; @destroy, which may be NULL, always runs. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef void (*MrAnswerFunc) (GtkWidget *parent, gboolean accepted, gpointer user_data);

typedef struct
{
  const char *heading;
  const char *body;          /* may be NULL */
  const char *accept;        /* the button's label, with a mnemonic */
  const char *cancel;        /* NULL for Cancel */
  gboolean destructive;      /* then Enter cancels */
  GtkWidget *extra;          /* such as an entry, or NULL; still alive during the callback */
  GCancellable *cancellable; /* withdraws the question, or NULL */
  const char *discard;       /* a third, destructive button, or NULL */
  MrAnswerFunc discarded;    /* called for it, in place of the other callback */
} MrQuestion;

/* Called only if a file was chosen. */
typedef void (*MrFileFunc) (GtkWidget *parent, GFile *file, gpointer user_data);

void mr_dialog_tell (GtkWidget *parent, const char *heading, const char *body);
void mr_dialog_ask (GtkWidget *parent,
                    const MrQuestion *question,
                    MrAnswerFunc answered,
                    gpointer user_data,
                    GDestroyNotify destroy);

/* @kind names the files that end in @suffix, which has no dot. */
void mr_dialog_open_file (GtkWidget *parent,
                          const char *title,
                          const char *kind,
                          const char *suffix,
                          MrFileFunc chosen,
                          gpointer user_data,
                          GDestroyNotify destroy);

/* @name is the suggested file name, in which a slash is replaced. */
void mr_dialog_save_file (GtkWidget *parent,
                          const char *title,
                          const char *name,
                          MrFileFunc chosen,
                          gpointer user_data,
                          GDestroyNotify destroy);

/* Runs @operation from the print dialog without blocking, and reports its failure. */
void mr_dialog_print (GtkWidget *parent, GtkPrintOperation *operation);

void mr_dialog_show_about (GtkWidget *parent);
void mr_dialog_show_rows (GtkWidget *parent, const char *title, AdwPreferencesPage *page);

G_END_DECLS
