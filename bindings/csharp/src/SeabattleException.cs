#nullable enable
using System.Runtime.InteropServices;
using System.Text;

namespace Seabattle
{
    public sealed partial class SeabattleException
    {
        /// <summary>The cause, as the word that every language has for it, such as <c>not_your_turn</c>.</summary>
        public string Code => Marshal.PtrToStringAnsi(Native.seabattle_status_name(state.Status));

        /// <summary>The cause, for a <c>switch</c>.</summary>
        public ErrorKind Kind => (ErrorKind)state.Status;

        /// <summary>Which of several causes the error has, as a stable word
        /// such as <c>grid</c>.</summary>
        public unsafe string? Reason
        {
            get
            {
                fixed (byte* text = state.Reason)
                {
                    return text[0] == 0 ? null : BeforeNul(text, Native.ReasonSize);
                }
            }
        }

        /// <summary>What was refused and why, in a player's words and without the line. The wording may change.</summary>
        public override unsafe string Message
        {
            get
            {
                fixed (byte* text = state.Message)
                {
                    return BeforeNul(text, Native.MessageSize);
                }
            }
        }

        private static unsafe string BeforeNul(byte* text, int size) => Encoding.UTF8.GetString(text, size).Split('\0')[0];
    }
}
