using System;
using System.Runtime.InteropServices;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    /// <summary>What a search did at a cell.</summary>
    public enum VisitKind
    {
        /// <summary>It found a way there, or a better one.</summary>
        Opened,
        /// <summary>It went on from there.</summary>
        Closed,
        /// <summary>An edit made the search start over: forget the visits so far.</summary>
        Restarted,
    }

    /// <summary>One thing that a paused search did.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Visit
    {
        /// <summary>What it did.</summary>
        public VisitKind Kind { get; }

        /// <summary>Where it did it.</summary>
        public Cell Cell { get; }

        /// <summary>The cost from the start, by the best way known so far.</summary>
        public double G { get; }

        /// <summary>A lower bound on the cost from here to the goal.</summary>
        public double H { get; }

        /// <summary>G + H.</summary>
        public double F { get; }
    }

    public sealed unsafe partial class Planner
    {
        private static readonly Filler<Visit> VisitFiller = tw_planner_visits;

        private Visit[] visits = Array.Empty<Visit>();

        /// <summary>Whether a search has begun and is not over.</summary>
        public bool Searching => GetAlone(static planner => tw_planner_searching(planner) != 0);

        /// <summary>The nodes expanded since the search began, restarts included.</summary>
        public long WorkDone => GetAlone(static planner => (long)tw_planner_work_done(planner));

        /// <summary>Sets a search up, in place of any other. Other queries do not disturb it.</summary>
        /// <param name="query">What to search for. Its lists are copied.</param>
        /// <param name="visits">Keep what each step does, for <see cref="Visits"/>.</param>
        /// <param name="plainAStar">Go cell by cell as a textbook does: slower, to the same cost.</param>
        public void Begin(in Query query, bool visits = false, bool plainAStar = false)
        {
            using Lease planner = Own();
            tw_query native;
            query.WriteTo(&native, planner);
            tw_watch watch;
            tw_watch_defaults(&watch, (nuint)sizeof(tw_watch));
            watch.visits = visits.ToByte();
            watch.plain_a_star = plainAStar.ToByte();
            tw_planner_begin(planner, &native, &watch).Check();
        }

        /// <summary>
        /// Expands about <paramref name="budget"/> nodes and says whether the search is over. The answer is
        /// the same for any budgets: an edit that could change it makes the search start over.
        /// </summary>
        public bool Step(long budget)
        {
            using Lease planner = Own();
            tw_planner_step(planner, Errors.Unsigned(budget, nameof(budget)), out byte over).Check();
            return over != 0;
        }

        /// <summary>What the latest step did, in order. The next call overwrites them.</summary>
        public ArraySegment<Visit> Visits()
        {
            using Lease planner = Own();
            int count;
            while ((count = Buffers.Offer(planner, VisitFiller, visits)) > visits.Length)
            {
                visits = Buffers.Larger(visits, count);
            }
            return new ArraySegment<Visit>(visits, 0, count);
        }

        /// <summary>The answer, once <see cref="Step"/> has returned true.</summary>
        /// <exception cref="ArgumentException">The search is not over, or there is none.</exception>
        public TilePath Path(TilePath? reuse = null)
        {
            using Lease planner = Own();
            TilePath path = reuse ?? new TilePath();
            path.Read(planner, 0, static (source, _, answer) => tw_planner_path(source, answer)).Check();
            return path;
        }

        /// <summary>Drops the paused search, if there is one.</summary>
        public void Cancel()
        {
            using Lease planner = Own();
            tw_planner_cancel(planner);
        }
    }
}
