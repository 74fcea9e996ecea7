#include "config.h"

#include "mr-application.h"
#include "mr-install.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  mr_init ();
  gtk_disable_setlocale ();
  application = mr_application_new ();
  return g_application_run (application, argc, argv);
}
