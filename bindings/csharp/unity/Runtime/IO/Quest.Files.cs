#if !TILEWAY_NO_IO
using System;
using Tileway.Interop;
using static Tileway.Interop.Native;

namespace Tileway
{
    public sealed unsafe partial class Quest
    {
        /// <summary>Reads a quest file and the maps that it names.</summary>
        /// <exception cref="System.IO.IOException">A file is missing or damaged.</exception>
        public static (World World, Quest Quest) Read(string file)
        {
            fixed (byte* name = Utf8.Encode(file, nameof(file)))
            {
                tw_quest_read(name, out IntPtr world, out IntPtr pointer).Check();
                using var quest = new Temporary(pointer, tw_quest_destroy);
                return (new World(world), FromNative(quest));
            }
        }

        private static Quest FromNative(IntPtr source)
        {
            var quest = new Quest(tw_quest_start(source));
            if (tw_quest_end(source, out Place end) != 0) quest.End = end;
            foreach (tw_objective objective in Buffers.ToArray<tw_objective>(source, tw_quest_objectives))
            {
                var after = new Span<IntPtr>(objective.after, (int)objective.after_count);
                quest.Objectives.Add(
                    new Objective(Utf8.Decode(objective.name), objective.at, Utf8.Decode(after)));
            }
            foreach (tw_door door in Buffers.ToArray<tw_door>(source, tw_quest_doors))
            {
                quest.Doors.Add(new Door(door.at, Utf8.Decode(door.needs)));
            }
            return quest;
        }
    }
}
#endif
