#nullable enable
using System.Security.Cryptography;

namespace Seabattle
{
    /// <summary>The salts and secrets that a caller leaves out.</summary>
    internal static class Entropy
    {
        public static byte[] Bytes(int count)
        {
            var bytes = new byte[count];
            using var source = RandomNumberGenerator.Create();
            source.GetBytes(bytes);
            return bytes;
        }
    }
}
