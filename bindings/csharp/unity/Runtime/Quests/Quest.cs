using System;
using System.Collections.Generic;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>Something to collect by standing on it while holding all that it comes after.</summary>
    public sealed class Objective
    {
        /// <summary>From its name, its place and the names of those that must be held first.</summary>
        public Objective(string name, Place at, params string[] after) =>
            (Name, At, After) = (name, at, after);

        /// <summary>Unique in its quest.</summary>
        public string Name { get; }

        /// <summary>Where it lies.</summary>
        public Place At { get; }

        /// <summary>The objectives that must be held first.</summary>
        public IReadOnlyList<string> After { get; }
    }

    /// <summary>A wall until the objective that it needs is held.</summary>
    public sealed class Door
    {
        /// <summary>From its place and the name of its key.</summary>
        public Door(Place at, string needs) => (At, Needs) = (at, needs);

        /// <summary>Where it stands.</summary>
        public Place At { get; }

        /// <summary>The objective that opens it.</summary>
        public string Needs { get; }
    }

    /// <summary>Objectives to collect in the best order. It is checked when it is planned.</summary>
    public sealed unsafe partial class Quest
    {
        /// <summary>A quest with nothing to do yet.</summary>
        public Quest(Place start) => Start = start;

        /// <summary>Where the unit stands.</summary>
        public Place Start { get; set; }

        /// <summary>Without one the quest stops at its last objective.</summary>
        public Place? End { get; set; }

        /// <summary>What there is to collect.</summary>
        public IList<Objective> Objectives { get; } = new List<Objective>();

        /// <summary>What stands in the way.</summary>
        public IList<Door> Doors { get; } = new List<Door>();

        /// <summary>The objectives already collected, for a quest that is under way.</summary>
        public IList<string> Held { get; } = new List<string>();

        internal Temporary ToNative()
        {
            tw_quest_create(Start, out IntPtr quest).Check();
            try
            {
                Fill(quest);
                return new Temporary(quest, tw_quest_destroy);
            }
            catch
            {
                tw_quest_destroy(quest);
                throw;
            }
        }

        private void Fill(IntPtr quest)
        {
            using var arena = new Arena();
            foreach (Objective objective in Objectives)
            {
                Errors.NotNull(objective, nameof(Objectives));
                tw_names after = arena.Texts(objective.After, nameof(objective.After));
                var native = new tw_objective
                {
                    name = arena.Text(objective.Name, nameof(objective.Name)),
                    after = after.names,
                    after_count = after.count,
                    at = objective.At,
                };
                tw_quest_add_objective(quest, &native).Check();
            }
            foreach (Door door in Doors)
            {
                Errors.NotNull(door, nameof(Doors));
                var native = new tw_door { needs = arena.Text(door.Needs, nameof(door.Needs)), at = door.At };
                tw_quest_add_door(quest, &native).Check();
            }
            foreach (string name in Held) tw_quest_hold(quest, arena.Text(name, nameof(Held))).Check();
            if (End is Place end) tw_quest_set_end(quest, end).Check();
        }
    }
}
