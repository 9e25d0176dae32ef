//! Following events.

use tilefall::event::{Cause, Layer, Layout, Placed, Point, Scene};
use tilefall::{Event, Pos};

#[test]
fn events_that_do_not_fit_are_named_and_change_nothing() {
    let ([a, b, c], layer) = ([0, 1, 2].map(|x| Pos::new(x, 0)), Layer::TILE);
    let tiles = [Placed::new(layer, a, 'a'), Placed::new(layer, b, 'b')];
    let before = Scene::new(Layout::square(3, 1), tiles).unwrap();
    let cause = Cause::Matched;
    let faults: [(Event<char>, &str); 4] = [
        (Event::moved(layer, a, b), "there is no tile at 0,0"),
        (Event::moved(layer, c, b), "two tiles are at 1,0"),
        (Event::removed(layer, b, 'x', cause), "the tile at 1,0 in layer 0 is not"),
        (Event::Waypoint(Point::default()), "a waypoint follows no move"),
    ];
    for (fault, message) in faults {
        let sound = [Event::moved(layer, a, c), Event::Layout(Layout::square(9, 9))];
        let mut scene = before.clone();
        let error = scene.apply(&[sound[0], sound[1], Event::Step, fault]).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
        assert_eq!(scene, before);
    }
}
