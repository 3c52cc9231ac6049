// A GTK window from which the addresses in a file can be dragged. It prints "accepted" once a target has
// agreed, and ends with the drag. GTK is declared here, so that building needs no headers of its.

#include <stdio.h>
#include <stdlib.h>

typedef struct { const char *name; unsigned flags, info; } Target;
enum { LEFT_BUTTON = 1 << 8, COPY = 1 << 1 };

void gtk_init(int *, char ***), gtk_main(void), *gtk_window_new(int), gtk_widget_show(void *);
void gtk_window_set_title(void *, const char *), gtk_window_move(void *, int, int);
void gtk_drag_source_set(void *, int, const Target *, int, int), *gtk_selection_data_get_target(void *);
void gtk_selection_data_set(void *, void *, int, const char *, int);
int gdk_drag_context_get_selected_action(void *), g_file_get_contents(const char *, char **, size_t *, void *);
unsigned long g_signal_connect_data(void *, const char *, void *, void *, void *, int);
unsigned g_timeout_add(unsigned, int (*)(void *), void *);

static char *list;
static size_t length;

static int report(void *drag) {
  if (!gdk_drag_context_get_selected_action(drag)) return 1;
  puts("accepted");
  fflush(stdout);
  return 0;
}

static void begin(void *window, void *drag) { g_timeout_add(20, report, drag); }

static void give(void *window, void *drag, void *data) {
  gtk_selection_data_set(data, gtk_selection_data_get_target(data), 8, list, length);
}

static void end(void) { exit(0); }

int main(int count, char **arguments) {
  // With more than three forms on offer, a target has to fetch their list.
  static const Target forms[] = {{"x/a"}, {"x/b"}, {"x/c"}, {"text/uri-list"}};
  gtk_init(&count, &arguments);
  if (!g_file_get_contents(arguments[1], &list, &length, NULL)) return 1;
  void *window = gtk_window_new(0);
  gtk_window_set_title(window, "Files");
  gtk_window_move(window, 1200, 700);
  gtk_drag_source_set(window, LEFT_BUTTON, forms, 4, COPY);
  g_signal_connect_data(window, "drag-begin", begin, NULL, NULL, 0);
  g_signal_connect_data(window, "drag-data-get", give, NULL, NULL, 0);
  g_signal_connect_data(window, "drag-end", end, NULL, NULL, 0);
  gtk_widget_show(window);
  gtk_main();
}
