using System;
using System.Collections.Generic;
using System.Linq;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>The way to one objective, or to the quest's end.</summary>
    public sealed unsafe class Leg
    {
        internal Leg(tw_leg leg)
        {
            To = Utf8.Decode(leg.to);
            Objective = leg.objective.OrNull();
            Cost = leg.cost;
            Total = leg.total;
            Moves = Move.From(new Span<tw_move>(leg.moves, checked((int)leg.move_count)));
        }

        /// <summary>The objective's name, or "end".</summary>
        public string To { get; }

        /// <summary>Its position in <see cref="Quest.Objectives"/>, or null for the end.</summary>
        public int? Objective { get; }

        /// <summary>Of this leg.</summary>
        public double Cost { get; }

        /// <summary>Of this leg and those before it.</summary>
        public double Total { get; }

        /// <summary>The steps and hops, in order.</summary>
        public IReadOnlyList<Move> Moves { get; }
    }

    /// <summary>A way through a quest.</summary>
    public sealed unsafe class Plan
    {
        private Plan(IntPtr plan)
        {
            Status = tw_plan_status(plan);
            Cost = tw_plan_cost(plan);
            Optimal = tw_plan_optimal(plan) != 0;
            Legs = Array.ConvertAll(Buffers.ToArray<tw_leg>(plan, tw_plan_legs), leg => new Leg(leg));
            Order = Legs.Where(leg => leg.Objective != null).Select(leg => leg.To).ToArray();
            OutOfReach = Utf8.Decode(Buffers.ToArray<IntPtr>(plan, tw_plan_out_of_reach));
        }

        /// <summary>How the planning ended.</summary>
        public Status Status { get; }

        /// <summary>Whether there is a way.</summary>
        public bool Found => Status == Status.Found;

        /// <summary>Of all the legs.</summary>
        public double Cost { get; }

        /// <summary>Whether it is proven that no plan is cheaper.</summary>
        public bool Optimal { get; }

        /// <summary>One to each objective not yet held, in order, and then one to any end.</summary>
        public IReadOnlyList<Leg> Legs { get; }

        /// <summary>The objectives' names, in the order of the legs.</summary>
        public IReadOnlyList<string> Order { get; }

        /// <summary>Without a plan: the objectives, or "end", that could not be reached.</summary>
        public IReadOnlyList<string> OutOfReach { get; }

        /// <summary>Copies a tw_plan and destroys it.</summary>
        internal static Plan Take(IntPtr pointer)
        {
            using var plan = new Temporary(pointer, tw_plan_destroy);
            return new Plan(plan);
        }
    }
}
