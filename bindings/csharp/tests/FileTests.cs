using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Tileway.Tests
{
    internal static class FileTests
    {
        public static void ALegendPricesAGridsSymbols()
        {
            using var legend = new Legend(new Dictionary<string, double> { ["水"] = 5 }, others: 2,
                new ReadOptions { Separator = Separator.Semicolon });
            using MapGrid grid = MapGrid.Parse(Encoding.UTF8.GetBytes("a;水;b\n"), "row.csv", legend);
            Expect.Throws<IOException>(() => grid.MakeMap(), "row.csv");
            using Map map = grid.MakeMap(legend);
            Expect.Equal(7, map.FindPath(grid.FindCells("a").Single(), grid.FindCells("2,0").Single()).Cost);
            Expect.Equal(map.Terrain((1, 0)), grid.Symbols()["水"]);
            Expect.That(grid.EditorCell((1, 0)) == (1, 0) && grid.MetresOf((1, 0)) == null);
            Expect.Listed("", grid.Notes());

            using MapGrid mask = MapGrid.Parse(Encoding.UTF8.GetBytes(".#."), "mask.txt");
            mask.AddLayerTo(map, "mask");
            Expect.Equal(Map.Wall, map.Cost((1, 0)));
        }

        public static void EditorsFilesAreRead()
        {
            using Legend legend = Legend.Read("examples/maps/town-legend.yaml");
            using Map town = Map.Read("examples/maps/town.tmx", legend);
            using Map maze = Map.Read("examples/maps/maze.png");
            Expect.That(Walls(town) > 0 && Walls(maze) > 0);
            using MapGrid office = MapGrid.Read("examples/maps/office.yaml");
            var (x, y) = office.MetresOf((5, 2))!.Value;
            Expect.Listed("(5, 2)", office.FindCells(FormattableString.Invariant($"{x}m,{y}m")));

            using var floor = new Legend(others: 1);
            using World keep = World.Read("examples/maps/keep.ldtk", floor);
            Expect.That(keep.MapCount > 1 && keep.Portals().Length > 0);
            using var second = new Legend(options: new ReadOptions { Level = keep.MapName(1) });
            using MapGrid level = MapGrid.Read("examples/maps/keep.ldtk", second), kept = keep.Grid(1);
            Expect.Same(level.Symbols(), kept.Symbols());
        }

        public static void BadFilesAndRulesAreNamed()
        {
            Expect.Throws<IOException>(() => Map.Read("no such map.txt"), "no such map.txt");
            Expect.Throws<IOException>(() => Quest.Read("no such quest.yaml"), "no such quest.yaml");
            using var negative = new Legend(others: -1);
            Expect.Throws<ArgumentException>(() => Map.Read("examples/maps/valley.txt", negative));
            using var legend = new Legend(options: new ReadOptions { WallLayers = { "Moat" } });
            Expect.Throws<IOException>(() => Map.Read("examples/maps/town.tmx", legend), "Moat");
            using var tiny = new Legend(options: new ReadOptions { MostCells = 3 });
            Expect.Throws<ArgumentOutOfRangeException>(() => Map.Read("examples/maps/maze.png", tiny));
        }

        public static void AQuestFileIsRead()
        {
            var (world, quest) = Quest.Read("examples/adventure/quest.yaml");
            using (world)
            {
                Expect.Equal(new Place(world.MapNamed("island")!.Value, (4, 14)), quest.Start);
                Expect.Listed("lens oil", quest.Objectives.Single(each => each.Name == "beacon").After);
                Expect.Equal("key", quest.Doors.Single().Needs);
                Plan plan = world.PlanQuest(quest);
                Expect.Equal((true, 4, "beacon"), (plan.Optimal, plan.Legs.Count, plan.Order[^1]));
            }
        }

        public static void APictureShowsWhatItIsGiven()
        {
            using Map map = Maps.Bend();
            using var planner = new Planner(map);
            using MoveRange range = planner.Range((0, 0), 3);
            using Field field = planner.FieldToward(new[] { new Seed((3, 0)) });
            string[] pictures = new[]
            {
                map.Draw(ImageFormat.Svg, title: "Bend <ö>"),
                map.Draw(ImageFormat.Svg),
                map.Draw(ImageFormat.Svg, planner.Find((0, 0), (3, 0))),
                map.Draw(ImageFormat.Svg, range: range),
                map.Draw(ImageFormat.Svg, field: field),
            }.Select(Encoding.UTF8.GetString).ToArray();
            Expect.That(pictures[0].Contains("Bend &lt;ö", StringComparison.Ordinal));
            Expect.Equal(pictures.Length, pictures.Distinct().Count());
            Expect.Equal("PNG", Encoding.ASCII.GetString(map.Draw(ImageFormat.Png), 1, 3));
        }

        private static int Walls(Map map)
        {
            var costs = new double[map.Width * map.Height];
            map.CopyCosts(costs);
            return costs.Count(double.IsInfinity);
        }
    }
}
