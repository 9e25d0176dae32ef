// Keeps the page's address on the arcade's screen, so that Back, Forward and a reload work.
// A route is "" for the menu, then "link", and then "link/3". Each step down is an entry in the history.
"use strict";

const routes = {
  // A route that the browser has gone to, and that the arcade has yet to show.
  asked: location.hash.slice(1),
  isGoingBack: false,

  take() {
    const route = this.asked;
    this.asked = null;
    return route;
  },

  show(route) {
    const current = location.hash.slice(1);
    if (this.isGoingBack || this.asked !== null || route === current) return;
    const depth = (route) => (route ? route.split("/").length : 0);
    const address = route ? `#${route}` : location.pathname + location.search;
    if (depth(route) > depth(current)) {
      history.pushState({ hasParent: true }, "", address);
    } else if (depth(route) < depth(current) && history.state?.hasParent) {
      this.isGoingBack = true;
      history.back();
    } else {
      history.replaceState(history.state, "", address);
    }
  },
};

addEventListener("popstate", () => {
  if (!routes.isGoingBack) routes.asked = location.hash.slice(1);
  routes.isGoingBack = false;
});
