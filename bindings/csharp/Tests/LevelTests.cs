using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Tilefall.Tests
{
    public static class LevelTests
    {
        public static void Every_level_of_the_project_is_the_same_when_it_is_typed()
        {
            var files = Directory.GetFiles("examples/levels").Select(path => (Path.GetExtension(path), File.ReadAllText(path)));
            var count = 0;
            foreach (var (extension, text) in files)
            {
                var kind = extension == ".toml" ? Kind.Match3 : extension == ".sok" ? Kind.Sokoban : Kind.Bubble;
                foreach (var listing in LevelTools.ReadLevels(kind, text))
                {
                    Assert.Equal(listing.Json, LevelTools.ReadLevels(kind, Typed(kind, listing.Json!))[0].Json);
                    count++;
                }
            }
            Assert.That(count > 100, $"{count} levels");
        }

        public static void A_typed_level_is_the_level_of_its_file()
        {
            var mixer = new Blocker
            {
                Name = "mixer",
                At = new[] { new Pos(1, 1) },
                HitBy = new HitBy[] { new HitBy.Colour('r'), new HitBy.Blast() },
                On = new[]
                {
                    new Reaction(new Trigger.Move(), new ReactionAction[]
                    {
                        new ReactionAction.Hit { Pick = new Pick.Random { Value = 2 } },
                        new ReactionAction.Progress { Times = 2 },
                        new ReactionAction.Paint(new Paint.Colour('g')) { At = new Area.Square(1) },
                        new ReactionAction.Gravity(Tilt.Left),
                    }) { Every = 3 },
                },
            };
            var typed = new Level("???", "???") { Title = "\"Ünï\"\t\\ 🙂", Blockers = new[] { mixer }, Goals = new[] { new Goal.Collect('r', 9) } };
            const string Text = @"
                title = ""\""Ünï\""\t\\ 🙂""
                board = ['???', '???']
                goals = [{ collect = { colour = 'r', count = 9 } }]
                [[blockers]]
                name = 'mixer'
                at = ['1,1']
                hit_by = [{ colour = 'r' }, 'blast']
                on = [{ when = 'move', every = 3, do = [
                    { hit = 'here', pick = 2 }, { progress = 'self', times = 2 }, { paint = 'g', at = { square = 1 } }, { gravity = 'left' },
                ] }]";
            Assert.Equal(LevelTools.ReadLevels("match3", Text)[0].Json, LevelTools.ReadLevels("match3", typed)[0].Json);
            var read = Level.Parse(Text);
            Assert.Equal((typed.Title, "???|???"), (read.Title!, string.Join("|", read.Board.Rows)));
            Assert.That(read.Goals![0] is Goal.Collect { Colour: 'R', Count: 9 });
        }

        public static void Every_case_of_every_choice_comes_back_from_the_engine()
        {
            var holders = new Dictionary<Type, Func<object, Level>>
            {
                [typeof(Goal)] = it => new Level("?") { Goals = new[] { (Goal)it } },
                [typeof(HitBy)] = it => new Level("?") { Blockers = new[] { new Blocker { Name = "a", HitBy = new[] { (HitBy)it } } } },
                [typeof(Trigger)] = it => new Level("?") { On = new[] { new Reaction((Trigger)it, new[] { new ReactionAction.Win() }) } },
                [typeof(ReactionAction)] = it => Doing((ReactionAction)it),
                [typeof(Area)] = it => Doing(new ReactionAction.Win { At = (Area)it }),
                [typeof(Pick)] = it => Doing(new ReactionAction.Win { Pick = (Pick)it }),
                [typeof(Blast)] = it => Doing(new ReactionAction.Blast((Blast)it)),
                [typeof(Paint)] = it => Doing(new ReactionAction.Paint((Paint)it)),
            };
            foreach (var (choice, hold) in holders)
            {
                var written = choice.GetNestedTypes().Select(it => (string)hold(Example(it))).ToArray();
                var canonical = written.Select(it => LevelTools.ReadLevels("match3", it)[0]).Select(it => it.Json ?? throw new TilefallException(it.Error!)).ToArray();
                Assert.Equal((choice, written.Length), (choice, canonical.Distinct().Count()));
                Assert.Same(canonical, written.Select(it => LevelTools.ReadLevels("match3", Level.Parse(it))[0].Json));
            }
        }

        public static void The_second_form_of_a_field_decides()
        {
            var level = Level.Parse("board = ['??', '??']\ncolours = 3\ngravity = 'up'");
            (level.Palette, level.GravityByCell) = (new[] { 'R', 'G' }, "v>\nvv");
            level.Screens = new[] { new LevelScreen("??", "??") { Colours = 5, Palette = Array.Empty<char>() } };
            var read = Level.Parse(level);
            Assert.Equal(("GR", "v>|vv"), (string.Concat(read.Palette!), string.Join("|", read.GravityByCell!.Rows)));
        }

        public static void Settings_are_dictionaries_and_a_symbol_is_any_character()
        {
            var wind = new Dictionary<string, object> { ["force"] = 3, ["from"] = new[] { "1,2" } };
            var level = new Level("?🙂") { Settings = new Dictionary<string, object> { ["wind"] = wind } };
            level.Blockers = new[] { new Blocker { Name = "face", Symbol = "🙂" } };
            var read = Level.Parse(level);
            Assert.Equal(3, (int)((IReadOnlyDictionary<string, object>)read.Settings!["wind"])["force"]);
            Assert.Equal("🙂", read.Blockers![0].Symbol!);
        }

        public static void A_faulty_level_of_a_file_has_its_error_in_its_own_place()
        {
            var levels = LevelTools.ReadLevels("link", "[[level]]\nboard = ['???']\nmoves = 'x'\n[[level]]\ntitle = 'Two'\nboard = ['???']");
            Assert.Equal((3, "Two"), (levels[0].Error!.Line!.Value, levels[1].Title));
            Assert.Refuses(ErrorCode.Level, "line 2", () => Level.Parse("board = ['???']\nmoves = 'x'"));
        }

        internal static string Typed(Kind kind, string text) => kind switch
        {
            Kind.Bubble => BubbleLevel.Parse(text),
            Kind.Samegame => SamegameLevel.Parse(text),
            Kind.DiamondDash => DiamondDashLevel.Parse(text),
            Kind.Sokoban => SokobanLevel.Parse(text),
            _ => Level.Parse(text),
        };

        private static Level Doing(ReactionAction action) => new Level("?") { On = new[] { new Reaction(new Trigger.Move(), new[] { action }) } };

        /// <summary>Some value of a type, with only what it cannot lack.</summary>
        private static object Example(Type type)
        {
            if (type.IsArray)
            {
                var one = Array.CreateInstance(type.GetElementType()!, 1);
                one.SetValue(Example(type.GetElementType()!), 0);
                return one;
            }
            var plain = new object[] { "bomb", 'R', 2, 2L, new Pos(1, -1), Tilt.Reverse, new Blast.Row(), new Paint.Next(), new Dictionary<string, int> { ["bomb"] = 2 } };
            var make = type.GetConstructors().FirstOrDefault();
            return Array.Find(plain, type.IsInstanceOfType) ?? make!.Invoke(make.GetParameters().Select(it => Example(it.ParameterType)).ToArray());
        }
    }
}
