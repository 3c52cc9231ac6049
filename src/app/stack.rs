//! The stack of screens. Only the top one is shown and gets events.

use crate::ui::{Address, Context, Env, Page, Route};

pub enum StackChange {
    Push(Box<dyn Route>),
    Pop,
    PopAll,
    /// Brings back the screen that was closed last.
    Reopen,
}

pub struct Stack {
    home: Page,
    above: Vec<Page>,
    /// Those that the browser's Forward leads to, the nearest last.
    closed: Vec<Page>,
}

impl Stack {
    pub fn new(home: impl Route, cx: &mut Context) -> Self {
        let mut home = Page::new(Box::new(home).open(cx.env));
        home.enter(cx);
        Self { home, above: Vec::new(), closed: Vec::new() }
    }

    pub fn top(&self) -> &Page {
        self.above.last().unwrap_or(&self.home)
    }

    pub fn top_mut(&mut self) -> &mut Page {
        self.above.last_mut().unwrap_or(&mut self.home)
    }

    pub fn depth(&self) -> usize {
        self.above.len()
    }

    /// The address of each screen above the home.
    pub fn addresses(&self) -> Vec<String> {
        self.above.iter().map(|page| page.address().to_string()).collect()
    }

    pub fn can_reopen(&self, address: &Address) -> bool {
        self.closed.last().is_some_and(|page| page.address() == *address)
    }

    /// The top screen saves before a new one is opened. Only the screen that ends on top is entered.
    pub fn make(&mut self, moves: Vec<StackChange>, cx: &mut Context) {
        self.top_mut().leave(cx.env);
        let mut replaces = false;
        for change in moves {
            match change {
                StackChange::Push(route) => {
                    let mut page = Page::new(route.open(cx.env));
                    if let Some(replaced) = self.closed.last().filter(|_| replaces) {
                        page.take_focus_from(replaced);
                    }
                    self.closed.clear();
                    self.above.push(page);
                }
                StackChange::Pop => {
                    replaces = true;
                    self.close_above(self.depth().saturating_sub(1), cx.env);
                }
                StackChange::PopAll => self.close_above(0, cx.env),
                StackChange::Reopen => self.above.extend(self.closed.pop()),
            }
        }
        self.top_mut().enter(cx);
    }

    fn close_above(&mut self, depth: usize, env: &mut Env) {
        for mut page in self.above.drain(depth..).rev() {
            page.close(env);
            self.closed.push(page);
        }
    }
}
