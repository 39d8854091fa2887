using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>What a walk did.</summary>
    public enum EventKind
    {
        /// <summary>It went to a neighbouring cell.</summary>
        Step,
        /// <summary>It went through a portal.</summary>
        Hop,
        /// <summary>It collected the objective underfoot.</summary>
        PickUp,
        /// <summary>Nothing is left to do.</summary>
        Finished,
        /// <summary>There is no way on, until an edit opens one. <see cref="Walk.Plan"/> says why.</summary>
        Stuck,
    }

    /// <summary>What one call of <see cref="Walk.Next"/> did, and how things stand after it.</summary>
    public readonly struct WalkEvent
    {
        private readonly tw_event native;

        internal WalkEvent(in tw_event happened) => native = happened;

        /// <summary>What it did.</summary>
        public EventKind Kind => native.kind;

        /// <summary>Where the unit stands.</summary>
        public Place At => native.at;

        /// <summary>Of a step or hop.</summary>
        public Move Move => new(native.move);

        /// <summary>What the unit pays for the cell underfoot.</summary>
        public double CellCost => native.cell_cost;

        /// <summary>Since the pick-up before this event.</summary>
        public double LegCost => native.leg_cost;

        /// <summary>Since the walk began.</summary>
        public double Total => native.total;

        /// <summary>The one picked up or headed for, by its position in the quest's objectives.</summary>
        public int? Objective => native.objective.OrNull();

        /// <summary>Whether a change in the world altered the way ahead just before this event.</summary>
        public bool Replanned => native.replanned != 0;
    }

    /// <summary>Plays a quest one move at a time, and plans again when the world changes.</summary>
    /// <remarks>Use a walk from one thread at a time, as a <see cref="Planner"/>.</remarks>
    public sealed unsafe class Walk : NativeObject
    {
        /// <summary>A walk through a copy of the quest.</summary>
        public Walk(World world, Quest quest) : base(Begin(world, quest), tw_walk_destroy) { }

        /// <summary>A walk from one place to another.</summary>
        public Walk(World world, Place from, Place to) : this(world, new Quest(from) { End = to }) { }

        /// <summary>Where the unit stands.</summary>
        public Place Position => GetAlone(static walk => tw_walk_position(walk));

        /// <summary>The cost so far.</summary>
        public double Total => GetAlone(static walk => tw_walk_total(walk));

        /// <summary>Whether <see cref="Next"/> has reported the finish.</summary>
        public bool Finished => GetAlone(static walk => tw_walk_finished(walk) != 0);

        /// <summary>Makes one move or picks up one objective.</summary>
        public WalkEvent Next()
        {
            using Lease walk = Own();
            tw_event happened;
            tw_walk_next(walk, &happened).Check();
            return new WalkEvent(happened);
        }

        /// <summary>The objectives' names, in the order of collection.</summary>
        public string[] Held() =>
            GetAlone(static walk => Utf8.Decode(Buffers.ToArray<IntPtr>(walk, tw_walk_held)));

        /// <summary>The plan being followed, which begins where the walk last planned.</summary>
        public Plan Plan()
        {
            using Lease walk = Own();
            tw_walk_plan(walk, out IntPtr plan).Check();
            return Tileway.Plan.Take(plan);
        }

        private static IntPtr Begin(World world, Quest quest)
        {
            using Lease travelled = Lease.Of(world, nameof(world));
            using Temporary native = Errors.NotNull(quest, nameof(quest)).ToNative();
            tw_walk_begin(travelled, native, out IntPtr walk).Check();
            return walk;
        }
    }
}
